# Model-written.
wordfreq: vi
word_weight: 0.8
fillers: >-
  ờ, à, ừm, ơ, ừ, ạ, ồ, thì, kiểu, kiểu như, tức là, nói chung, nói chung là, thật ra, ấy, nhé, nhỉ, đúng không,
  phải không, cảm ơn
cues:
  - {kind: answer, values: {"yes": "vâng, dạ, có", "no": "không"}}
  - {kind: negation, phrases: "không, chưa, chẳng, chả, đừng, hông"}
  - {kind: small, phrases: "đúng không, phải không, hay không, hàng không, không khí, không gian"}
negation_leads: true
partners: đã, có, hề, phải, bao giờ, rất
numbers: >-
  một, mốt, hai, ba, bốn, tư, năm, lăm, sáu, bảy, tám, chín, mười, mươi, trăm, nghìn, ngàn, triệu, tỷ, linh, lẻ,
  phần trăm
stock: >-
  cảm ơn các bạn đã theo dõi, cảm ơn các bạn đã xem, cảm ơn đã xem, hãy đăng ký kênh, hãy subscribe cho kênh,
  amara org
