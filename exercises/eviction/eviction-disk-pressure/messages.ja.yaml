"`evicted.txt` lists the failed pods, with their reason":
  "`evicted.txt`に、失敗したPodとその理由が載っている"
"evicted.txt has no line with a failed pod of `cart` and its reason. STATUS is not the reason.":
  "evicted.txtに、`cart`の失敗したPodとその理由を示す行がありません。STATUSは理由とは別のものです。"
"evicted.txt has no line with a failed pod of `catalog` and its reason. STATUS is not the reason.":
  "evicted.txtに、`catalog`の失敗したPodとその理由を示す行がありません。STATUSは理由とは別のものです。"
"evicted.txt has no line with a failed pod of `reports` and its reason. STATUS is not the reason.":
  "evicted.txtに、`reports`の失敗したPodとその理由を示す行がありません。STATUSは理由とは別のものです。"
"evicted.txt also lists pods that have not failed.":
  "evicted.txtに、失敗していないPodも含まれています。"
"`directory.txt` names the directory that is full":
  "`directory.txt`に、容量を占めているディレクトリが書かれている"
"Directory":
  "ディレクトリ"
"`culprit.txt` names the Deployment that writes there":
  "`culprit.txt`に、そこへ書き込むDeploymentが書かれている"
"Deployment":
  "Deployment"
"The culprit runs the same command":
  "原因のDeploymentのコマンドが変わっていない"
"The container's command has been changed.":
  "コンテナのコマンドが変更されています。"
"Its `/data` is an `emptyDir` of at most 64Mi, and it mounts nothing of the node's":
  "`/data`が64Mi以下の`emptyDir`で、ノード上のものを何もマウントしていない"
"The node is free of disk pressure":
  "ノードのディスクの圧迫が解消している"
"Node worker-1 still has the disk-pressure taint. Is the data still on its disk?":
  "ノードworker-1に、まだdisk-pressureのTaintが付いています。ディスクにデータが残っていませんか。"
"The culprit runs, and stays up":
  "原因のDeploymentが起動し、稼働し続けている"
"If it still writes too much, it is evicted again.":
  "書き込みが多すぎるままだと、また退避されます。"
"The other two run again":
  "ほかの2つが再び稼働している"
"Of the other two Deployments, the number with a Ready pod is {found}.":
  "ほかの2つのDeploymentのうち、ReadyのPodがあるのは{found}個です。"
"Deployment {1} still has a hostPath volume.":
  "Deployment {1}に、まだhostPathボリュームがあります。"
"Deployment {1} has no emptyDir mounted at /data.":
  "Deployment {1}の/dataにemptyDirがマウントされていません。"
"The emptyDir at /data needs a sizeLimit, of at most 64Mi.":
  "/dataのemptyDirには、64Mi以下のsizeLimitが必要です。"
