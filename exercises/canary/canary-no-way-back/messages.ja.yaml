"`checkout-v2` is still running, as it was":
  "`checkout-v2`が元のまま動いている"
"`checkout-v1` asks for at least 2 pods of version v1":
  "`checkout-v1`に、バージョンv1のPodが2つ以上指定されている"
"Its pods are Ready":
  "そのPodがReadyである"
"Every request succeeds, and is answered by v1":
  "リクエストがすべて成功し、v1が応答する"
"`mesh log` shows where each request went.":
  "各リクエストの行き先は`mesh log`で確認できます。"
"A failed stage returns to the stable subset":
  "ステージが不合格になると、安定版のサブセットに戻る"
"The old version is kept for at least 24 hours":
  "旧バージョンが24時間以上残る"
