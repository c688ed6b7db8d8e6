"`ledger` is the same program":
  "`ledger`が元のプログラムのままである"
"The environment of `ledger` has been changed.":
  "`ledger`の環境変数が変更されています。"
"It falls back to its log":
  "終了メッセージがないときはログで代用する設定になっている"
"A pod's status gives the cause of its crash":
  "Podのステータスにクラッシュの原因が示されている"
"No pod of `ledger` has the cause in its status. Has a pod with your change run and crashed yet?":
  "ステータスに原因が記録された`ledger`のPodがありません。変更を反映したPodは、すでに起動してクラッシュしたでしょうか。"
"`migrate` runs the same command":
  "`migrate`が元と同じコマンドを実行している"
"Its summary is its termination message":
  "要約が終了メッセージになっている"
"Pod `migrate` has not ended with its summary as its message.":
  "Pod `migrate`は、要約を終了メッセージとして残して終了した状態になっていません。"
