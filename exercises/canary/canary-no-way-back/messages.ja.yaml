"`checkout-v2` is unchanged":
  "`checkout-v2`が変更されていない"
"`checkout-v1` has at least 2 replicas of version v1":
  "`checkout-v1`に、バージョンv1のPodが2つ以上指定されている"
"`checkout-v1` runs the image {found}, which is not version v1.":
  "`checkout-v1`のイメージは{found}で、バージョンv1ではありません。"
"Its Pods are Ready":
  "そのPodがReadyである"
"Every request succeeds, and is answered by a v1 Pod of `checkout-v1`":
  "リクエストがすべて成功し、`checkout-v1`のv1のPodが応答する"
"`mesh log` shows where each request went.":
  "各リクエストの行き先は`mesh log`で確認できます。"
"A request was answered by version {found}. Every reply must come from v1.":
  "バージョン{found}が応答したリクエストがあります。応答はすべてv1から返る必要があります。"
"A request was answered by Pod {found}, which does not belong to `checkout-v1`.":
  "`checkout-v1`のものではないPod {found}が応答したリクエストがあります。"
"The other values in the plan are unchanged":
  "プランのほかの値が変更されていない"
"A failed stage returns all traffic to the stable subset":
  "ステージが不合格になると、安定版のサブセットに戻る"
"The old version is kept for at least 24 hours":
  "旧バージョンが24時間以上残る"
"The plan keeps the old version for {found} seconds. The task asks for at least 24 hours.":
  "プランが旧バージョンを残す時間は{found}秒です。課題では24時間以上必要です。"
