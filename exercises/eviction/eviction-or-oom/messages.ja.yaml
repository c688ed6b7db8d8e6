"`basket.txt` has the cause for this Pod":
  "`basket.txt`に原因が書かれている"
"basket":
  "basket"
"`mailer.txt` has the cause for this Pod":
  "`mailer.txt`に原因が書かれている"
"mailer":
  "mailer"
"`search.txt` has the cause for this Pod":
  "`search.txt`に原因が書かれている"
"search":
  "search"
"Its memory limit is enough, and at most 400Mi":
  "そのPodのメモリ制限が十分で、かつ400Mi以下である"
"It keeps running":
  "そのPodが稼働し続けている"
"The Pod that needs memory has the same image, command and environment variables":
  "メモリを必要とするPodのイメージ、コマンド、環境変数が変わっていない"
"The container has {found} environment variables. It had 2, and they must not change.":
  "コンテナの環境変数は{found}個です。元は2個で、変更してはいけません。"
"The memory limit is {found}. The container needs a little more than its `MEMORY_MIB` variable says.":
  "メモリ制限は{found}です。コンテナには、変数`MEMORY_MIB`の値より少し多いメモリが必要です。"
"The exit code does not show the cause. Look with: `kubectl -n shop describe pods`":
  "終了コードからは原因は分かりません。確認用のコマンド: `kubectl -n shop describe pods`"
