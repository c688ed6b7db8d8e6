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
"The Pod that needs memory has the same image, command and `MEMORY_MIB`":
  "メモリが必要なPodのイメージ、コマンド、`MEMORY_MIB`が変わっていない"
"Its memory limit is enough, and at most 400Mi":
  "そのPodのメモリ制限が十分で、かつ400Mi以下である"
"It keeps running":
  "そのPodが稼働し続けている"
