"Service `${{ site }}` still returns the same page":
  "Service `${{ site }}`が引き続き同じページを返す"
"The Service no longer returns the page that it returned at the start.":
  "Serviceが、最初と同じページを返さなくなっています。"
"A new request appears in the log of container `nginx`, also in a new Pod":
  "新しいリクエストがコンテナ`nginx`のログに出る（新しいPodでも同様）"
"The running Pod logs requests, but a new Pod writes them only to `{found}`. A change inside a running container is lost when the Pod is replaced.":
  "実行中のPodはリクエストをログに出しますが、新しいPodは`{found}`にしか書きません。実行中のコンテナ内での変更は、Podが置き換えられると失われます。"
"Only the log level of `${{ worker }}` has changed":
  "`${{ worker }}`は、ログレベルだけが変更されている"
"The log of `${{ worker }}` shows each job that is done":
  "`${{ worker }}`のログに、完了したジョブがすべて表示される"
"The log of the newest Pod shows no finished jobs. Its last lines are `{found}`. Check which level the running container has.":
  "最新のPodのログに、完了したジョブがありません。ログの末尾は`{found}`です。実行中のコンテナのログレベルを確認してください。"
"The log has no `DEBUG` lines, and a new Pod gets the same level":
  "ログに`DEBUG`の行がなく、新しいPodも同じレベルになる"
"The log has `DEBUG` lines, which contain customer data. Its last lines are `{found}`.":
  "ログに、顧客データを含む`DEBUG`の行があります。ログの末尾は`{found}`です。"
"The running Pod has the right level, but a new Pod gets the level `{found}`.":
  "実行中のPodのレベルは正しいですが、新しいPodではレベルが`{found}`になります。"
