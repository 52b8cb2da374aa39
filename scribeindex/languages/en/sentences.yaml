# Words as they are written, in any letter case and without their full stops.

# These stand in front of what they belong to, and never end a sentence.
leading_abbreviations: dr, drs, mr, mrs, mx, prof, vs, approx, ca, cf, incl, excl, esp, viz, fig, tel, sig, disp
# These stand after it, and end a sentence in front of a capital.
trailing_abbreviations: >-
  etc, am, pm, bid, tid, qid, qd, od, bd, tds, qds, qhs, hs, prn, po, iv, im, sc, sq, sl, pr, npo, ac, pc, qam, qpm, qod,
  iu, yo, mg, mcg, ml, kg, cm, mm, oz, lb, lbs, ft, hr, hrs, min, mins, sec, wk, wks, mo, mos, yr, yrs, tab, tabs, cap,
  caps, gtt, gtts, tsp, tbsp, neg, pos, bilat, pt, pts, hx, dx, tx, rx, sx, fx, abd, ext, temp, resp, wt, ht, max, appt,
  dept, prev, lt, rt, lat, ant, inf, sup, staph, strep, jr, sr, inc, ltd, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct,
  nov, dec, i
# These can do both, and end a sentence only in front of an opener. So does a single letter.
abbreviations: st, ms, vit, hep
# A letter after one of these is a name, as in "vitamin D", and no abbreviation.
lettered: >-
  vitamin, vit, hepatitis, hep, type, group, stage, class, grade, influenza, flu, troponin, protein, child, pugh, weber,
  stanford, gold, factor, cystatin, strep, plan, and, °, degrees

# These have a capital only at the start of a sentence.
openers: >-
  i, the, a, an, no, not, never, none, nothing, neither, without, he, she, it, we, they, you, his, her, its, our, their, my,
  your, this, that, these, those, there, here, in, on, at, for, with, after, before, since, from, to, of, by, during, over,
  and, but, or, so, if, when, because, although, however, then, also, now, today, yesterday, otherwise, please, yes, yeah,
  okay, well, what, who, how, why, where, is, are, was, has, have, had, do, does, did, will, all, both, any, some, patient,
  denies, denied, reports, continue, start, stop, take, follow, return, review, recheck, normal, mild, left, right
# No sentence ends with one of these, so a line that does was wrapped.
never_last: >-
  a, an, the, of, and, or, nor, but, with, without, for, from, to, at, by, than, his, its, our, their, my, your, if,
  because, denies, any, per, every
# A comma after one of these counts even where a hesitation follows it.
answers: yes, yeah, yep, yup, no, nope, nah, never, okay, ok, right, sure, correct, mhm
