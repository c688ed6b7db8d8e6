"`drain.txt` holds the budget's refusal":
  "`drain.txt`に、バジェットによる拒否が記録されている"
"drain.txt does not say that an eviction was refused. kubectl writes that to standard error.":
  "drain.txtに、退避が拒否されたという記録がありません。kubectlはこれを標準エラー出力に書き出します。"
"The budget is as it was":
  "バジェットが変更されていない"
"The kubelet has evicted a pod of `sessions`":
  "kubeletが`sessions`のPodを退避させている"
"No pod of `sessions` has been evicted for node pressure, or the evicted pods have been deleted.":
  "ノードの圧迫で退避された`sessions`のPodがないか、退避されたPodがすでに削除されています。"
"`reason.txt` has the reason of its `DisruptionTarget` condition":
  "`reason.txt`に、`DisruptionTarget`のConditionの理由が書かれている"
"Reason":
  "理由"
"`worker-1` is not cordoned":
  "`worker-1`がcordonされていない"
"Node worker-1 is still cordoned.":
  "ノードworker-1がまだcordonされています。"
"Both replicas run again":
  "両方のレプリカが再び稼働している"
"Is the node still under pressure?":
  "ノードの圧迫がまだ続いていませんか。"
