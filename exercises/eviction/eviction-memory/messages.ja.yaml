"`threshold.txt` has the kubelet's threshold":
  "`threshold.txt`にkubeletのしきい値が書かれている"
"Threshold":
  "しきい値"
"`container.txt` names the container that was above its request":
  "`container.txt`に、要求を超えていたコンテナが書かれている"
"Container":
  "コンテナ"
"The container requests at least the memory that it uses, and at most 400Mi":
  "コンテナのメモリ要求が、使用量以上かつ400Mi以下である"
"The memory request of the container is {found}. It must be at least what `kubectl top pods --containers` shows, and at most 400Mi.":
  "コンテナのメモリ要求は{found}です。`kubectl top pods --containers`が示す使用量以上、400Mi以下にする必要があります。"
"The Pod of the Deployment keeps running":
  "Deploymentが稼働し続けている"
"The environment variables in `recommender` are unchanged":
  "`recommender`の環境変数が変更されていない"
"Read the `Message` in the description of the evicted Pod.":
  "退避されたPodの詳細にある`Message`を読んでください。"
