"`drain.txt` shows that the budget refused an eviction":
  "`drain.txt`に、バジェットによる拒否が記録されている"
"drain.txt does not say that an eviction was refused. kubectl writes that message to standard error.":
  "drain.txtに、退避が拒否されたという記録がありません。kubectlはこれを標準エラー出力に書き出します。"
"The PodDisruptionBudget and the Deployment are unchanged":
  "PodDisruptionBudgetとDeploymentが変更されていない"
"The kubelet has evicted a Pod of `sessions`":
  "kubeletが`sessions`のPodを退避させている"
"The namespace has no Pod of `sessions` that the kubelet evicted for node pressure. Fill the disk, wait, and keep the evicted Pods.":
  "ノードの圧迫でkubeletが退避させた`sessions`のPodが、Namespaceにありません。ディスクをいっぱいにして待ち、退避されたPodは残しておいてください。"
"`reason.txt` has the reason of its `DisruptionTarget` condition":
  "`reason.txt`に、`DisruptionTarget`のConditionの理由が書かれている"
"Reason":
  "理由"
"`worker-1` is not cordoned":
  "`worker-1`がcordonされていない"
"Node worker-1 is still cordoned.":
  "ノードworker-1がまだcordonされています。"
"The node has no disk pressure, and both replicas run again":
  "ノードのディスクの圧迫が解消し、両方のレプリカが再び稼働している"
"Node worker-1 still has disk pressure. Is the file that filled its disk still there?":
  "ノードworker-1のディスクがまだ圧迫されています。ディスクを埋めたファイルが残っていませんか。"
"Ready Pods of `sessions`: {found}. The task asks for 2.":
  "`sessions`のReadyなPodは{found}個です。課題では2個必要です。"
"Read the condition in a Pod that the kubelet evicted. Look with: `kubectl -n shop get pods --field-selector=status.phase=Failed -o yaml`":
  "kubeletが退避させたPodで、そのConditionを確認してください。確認用のコマンド: `kubectl -n shop get pods --field-selector=status.phase=Failed -o yaml`"
"The file /var/tmp/ballast is still on worker-1, with {found} bytes. Delete it.":
  "worker-1に、{found}バイトのファイル/var/tmp/ballastが残っています。削除してください。"
