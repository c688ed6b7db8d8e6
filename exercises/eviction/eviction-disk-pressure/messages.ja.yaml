"`evicted.txt` lists the failed Pods, with their reason":
  "`evicted.txt`に、失敗したPodとその理由が載っている"
"evicted.txt has no line with the name of a failed Pod of `cart` and its `.status.reason`. The STATUS column is a different field.":
  "evicted.txtに、`cart`の失敗したPodの名前と`.status.reason`を示す行がありません。STATUS列は別のフィールドです。"
"evicted.txt has no line with the name of a failed Pod of `catalog` and its `.status.reason`. The STATUS column is a different field.":
  "evicted.txtに、`catalog`の失敗したPodの名前と`.status.reason`を示す行がありません。STATUS列は別のフィールドです。"
"evicted.txt has no line with the name of a failed Pod of `reports` and its `.status.reason`. The STATUS column is a different field.":
  "evicted.txtに、`reports`の失敗したPodの名前と`.status.reason`を示す行がありません。STATUS列は別のフィールドです。"
"Lines of evicted.txt that name a Pod and no reason for its failure: {found}. List only the failed Pods.":
  "evicted.txtに、Podの名前だけで失敗の理由がない行が{found}行あります。失敗したPodだけを載せてください。"
"`directory.txt` names the directory that is full":
  "`directory.txt`に、容量を占めているディレクトリが書かれている"
"Directory":
  "ディレクトリ"
"`culprit.txt` names the Deployment that writes there":
  "`culprit.txt`に、そこへ書き込むDeploymentが書かれている"
"Deployment":
  "Deployment"
"That Deployment has the same image and command":
  "そのDeploymentのイメージとコマンドが変わっていない"
"The command of the container has been changed.":
  "コンテナのコマンドが変更されています。"
"Its `/data` is a writable `emptyDir` of at most 64Mi, and it has no `hostPath` volume":
  "`/data`が64Mi以下の書き込み可能な`emptyDir`で、`hostPath`ボリュームがない"
"The Deployment still has a `hostPath` volume.":
  "Deploymentに、まだ`hostPath`ボリュームがあります。"
"The container has no volume mounted at `/data`.":
  "コンテナの`/data`にボリュームがマウントされていません。"
"The volume at `/data` is not an `emptyDir`.":
  "`/data`のボリュームが`emptyDir`ではありません。"
"The `emptyDir` at `/data` has no `sizeLimit`.":
  "`/data`の`emptyDir`に`sizeLimit`がありません。"
"`/data` is mounted read-only, so the application cannot write its log.":
  "`/data`が読み取り専用でマウントされているため、アプリケーションがログを書き込めません。"
"The node has no disk pressure":
  "ノードのディスクの圧迫が解消している"
"Node worker-1 still has disk pressure. Is the data still on its disk?":
  "ノードworker-1のディスクがまだ圧迫されています。ディスクにデータが残っていませんか。"
"Node worker-1 still has the disk-pressure taint.":
  "ノードworker-1に、まだdisk-pressureのTaintが付いています。"
"That Deployment no longer writes too much, and its Pod keeps running":
  "そのDeploymentの過剰な書き込みが止まり、Podが稼働し続けている"
"`LOG_LEVEL` is still `trace`, so the application still writes too much.":
  "`LOG_LEVEL`が`trace`のままなので、書き込みが多すぎる状態が続いています。"
"The other two Deployments run again":
  "ほかの2つが再び稼働している"
"Ready Pods of `${{ apps[1] }}`: {found}. The Deployment must run again.":
  "`${{ apps[1] }}`のReadyなPodは{found}個です。このDeploymentを再び稼働させる必要があります。"
"Ready Pods of `${{ apps[2] }}`: {found}. The Deployment must run again.":
  "`${{ apps[2] }}`のReadyなPodは{found}個です。このDeploymentを再び稼働させる必要があります。"
"Lines of evicted.txt that name several Pods: {found}. Write one line for each Pod.":
  "evicted.txtで複数のPodが書かれている行: {found}。Podごとに行を分けてください。"
"The `sizeLimit` is {found}. It must be at most 64Mi.":
  "`sizeLimit`は{found}です。64Mi以下にしてください。"
"The `sizeLimit` is {found}, which is too small even for a short log. A number with no unit means bytes.":
  "`sizeLimit`は{found}で、短いログにも足りません。単位のない数値はバイト数を表します。"
