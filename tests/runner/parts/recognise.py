"""A recogniser as a program: prints what it hears in a WAV file of 16 kHz."""

import sys
import wave

from pocketsphinx import Decoder


def recognise(sound):
    decoder = Decoder(loglevel="FATAL", fwdflat=False, bestpath=False, maxhmmpf=2000)
    decoder.start_utt()
    decoder.process_raw(sound, full_utt=True)
    decoder.end_utt()
    return decoder.hyp().hypstr if decoder.hyp() and any(sound) else ""


if __name__ == "__main__":
    with wave.open(sys.argv[1]) as file:
        print(recognise(file.readframes(file.getnframes())))
