"`threshold.txt` has the kubelet's threshold":
  "`threshold.txt`にkubeletのしきい値が書かれている"
"Threshold":
  "しきい値"
"`container.txt` names the container that was above its request":
  "`container.txt`に、要求を超えていたコンテナが書かれている"
"Container":
  "コンテナ"
"`recommender` does the same work":
  "`recommender`の処理内容が変わっていない"
"The environment of `recommender` has been changed.":
  "`recommender`の環境変数が変更されています。"
"The container requests no less memory than it uses, and no more than 400Mi":
  "コンテナのメモリ要求が、使用量以上かつ400Mi以下である"
"The container that was blamed requests {found}. Compare that with `kubectl top pods --containers`.":
  "名指しされたコンテナの要求は{found}です。`kubectl top pods --containers`の結果と比べてください。"
"The Deployment stays up":
  "Deploymentが稼働し続けている"
