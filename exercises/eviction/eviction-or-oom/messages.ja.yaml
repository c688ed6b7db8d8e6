"`basket.txt` has its cause":
  "`basket.txt`に原因が書かれている"
"basket":
  "basket"
"`mailer.txt` has its cause":
  "`mailer.txt`に原因が書かれている"
"mailer":
  "mailer"
"`search.txt` has its cause":
  "`search.txt`に原因が書かれている"
"search":
  "search"
"The pod that needs memory does the same work":
  "メモリが必要なPodの処理内容が変わっていない"
"Its memory limit is enough, and at most 400Mi":
  "そのPodのメモリ制限が十分で、かつ400Mi以下である"
"It stays up":
  "そのPodが稼働し続けている"
