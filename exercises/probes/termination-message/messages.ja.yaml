"The image, command and environment of `ledger` are unchanged":
  "`ledger`のイメージ、コマンド、環境変数が変更されていない"
"Its container uses the end of its log as its termination message":
  "コンテナがログの末尾を終了メッセージとして使う"
"A Pod's status gives the cause of its crash":
  "Podのステータスにクラッシュの原因が示されている"
"No Pod of `ledger` has the cause in its status. A Pod with your change must start and crash first.":
  "ステータスに原因が記録された`ledger`のPodがありません。まず、変更を反映したPodが起動してクラッシュする必要があります。"
"The image, command and environment of `migrate` are unchanged":
  "`migrate`のイメージ、コマンド、環境変数が変更されていない"
"The Pod has {found} containers, and should have 1.":
  "Podのコンテナは{found}個ですが、1個である必要があります。"
"It has completed, and its summary is its termination message":
  "Podが完了し、要約が終了メッセージになっている"
"The Pod's `restartPolicy` is `{found}`, so it runs again and again. It must run once.":
  "Podの`restartPolicy`が`{found}`なので、繰り返し実行されます。実行は一度だけにしてください。"
"The Pod has not completed. Its phase is `{found}`.":
  "Podが完了していません。フェーズは`{found}`です。"
"The Pod has completed, but its termination message is empty.":
  "Podは完了しましたが、終了メッセージが空です。"
"The termination message is `{found}`, which is not the summary.":
  "終了メッセージは`{found}`で、要約ではありません。"
