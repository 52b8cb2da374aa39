# Model-written. The keys are explained in en.yaml.
name: Urdu
wordfreq: ur
word_weight: 0.9
fillers: ام, امم, ہمم, آہ, ارے, مطلب, یعنی, تو, اچھا, ٹھیک ہے, ویسے, بس, یار, ہے نا, شکریہ
"yes": ہاں, جی ہاں
"no": نہیں, جی نہیں
negations: نہیں, نہ, مت, بغیر
no_negations: یا نہیں
partners: ہے, ہیں, ہوں, کبھی, کوئی, بھی
numbers: >-
  صفر, ایک, دو, تین, چار, پانچ, چھ, سات, آٹھ, نو, دس, گیارہ, بارہ, پندرہ, انیس, بیس, تیس, چالیس, پچاس, ساٹھ, ستر, نوے,
  سو, ہزار, لاکھ, کروڑ, فیصد
stock: دیکھنے کا شکریہ, amara org
