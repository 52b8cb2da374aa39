# Model-written.
like: zh
fillers: 嗯, 呃, 啊, 哦, 呀, 啦, 喇, 囉, 喎, 呢, 咁, 即係, 其實, 跟住, 嗰個, 多謝
cues:
  - {kind: answer, values: {"yes": "係, 啱", "no": "唔係, 冇"}}
  - {kind: negation, phrases: "唔, 冇, 未, 咪, 不, 沒, 無"}
  - {kind: small, phrases: "唔該, 係唔係, 係咪, 有冇, 好唔好, 差唔多, 對唔住, 不過, 未來, 無論"}
partners: 咗, 過, 好, 有, 仲
