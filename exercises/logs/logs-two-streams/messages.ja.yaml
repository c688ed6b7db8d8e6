"Container `app` has the same image, command and program":
  "コンテナ`app`のイメージ、コマンド、プログラムが変わっていない"
"The Pod is Ready, with all its containers":
  "Podが、すべてのコンテナを含めてReadyである"
"The log of `${{ sales }}` follows `sales.log` from its first line, and has no lines of `audit.log`":
  "`${{ sales }}`のログが`sales.log`を最初の行から表示し続け、`audit.log`の行を含まない"
"The Pod template has no container `${{ sales }}` that runs for as long as `app` does.":
  "Podテンプレートに、`app`が動いている間ずっと動くコンテナ`${{ sales }}`がありません。"
"Containers `app` and `${{ sales }}` do not share a volume for the log files.":
  "コンテナ`app`と`${{ sales }}`が、ログファイル用のボリュームを共有していません。"
"The log of `${{ sales }}` also has lines of `audit.log`.":
  "`${{ sales }}`のログに、`audit.log`の行も含まれています。"
"The log of `${{ audit }}` follows `audit.log` from its first line, and has no lines of `sales.log`":
  "`${{ audit }}`のログが`audit.log`を最初の行から表示し続け、`sales.log`の行を含まない"
"The Pod template has no container `${{ audit }}` that runs for as long as `app` does.":
  "Podテンプレートに、`app`が動いている間ずっと動くコンテナ`${{ audit }}`がありません。"
"Containers `app` and `${{ audit }}` do not share a volume for the log files.":
  "コンテナ`app`と`${{ audit }}`が、ログファイル用のボリュームを共有していません。"
"The log of `${{ audit }}` also has lines of `sales.log`.":
  "`${{ audit }}`のログに、`sales.log`の行も含まれています。"
"In every new Pod, `kubectl logs` chooses `${{ audit }}` by default":
  "新しいPodすべてで、`kubectl logs`がデフォルトで`${{ audit }}`を選ぶ"
"In a new Pod of this Deployment, `kubectl logs` would choose container `{found}`. The task asks for `${{ audit }}`.":
  "このDeploymentの新しいPodでは、`kubectl logs`はコンテナ`{found}`を選びます。タスクで求められているのは`${{ audit }}`です。"
