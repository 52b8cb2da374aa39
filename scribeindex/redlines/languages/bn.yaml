# Model-written. The keys are explained in en.yaml.
name: Bengali
wordfreq: bn
word_weight: 1.15
fillers: উম, হুম, আহ, ওহ, মানে, আচ্ছা, ইয়ে, তো, আসলে, যেমন, ঠিক আছে, তাই না, ধন্যবাদ
"yes": হ্যাঁ, জি
"no": না
negations: না, নি, নয়, নেই, নাই, নই, নন, নও, ছাড়া
no_negations: তাই না, কি না
partners: কখনো, কখনও, কোনো, আছে
negative_forms:
  - '(?<stem>\w{2,}?)\p{M}?(?:নি|না)'
numbers: >-
  শূন্য, এক, দুই, তিন, চার, পাঁচ, ছয়, সাত, আট, দশ, এগারো, বারো, পনেরো, উনিশ, বিশ, কুড়ি, ত্রিশ, চল্লিশ, পঞ্চাশ, ষাট,
  সত্তর, আশি, নব্বই, একশো, শো, হাজার, লাখ, কোটি, শতাংশ
stock: দেখার জন্য ধন্যবাদ, amara org
