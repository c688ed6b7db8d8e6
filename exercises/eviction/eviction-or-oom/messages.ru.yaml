"`basket.txt` has its cause":
  "В `basket.txt` указана причина для этого пода"
"basket":
  "basket"
"`mailer.txt` has its cause":
  "В `mailer.txt` указана причина для этого пода"
"mailer":
  "mailer"
"`search.txt` has its cause":
  "В `search.txt` указана причина для этого пода"
"search":
  "search"
"The pod that needs memory does the same work":
  "Под, которому нужна память, выполняет прежнюю работу"
"Its memory limit is enough, and at most 400Mi":
  "Его лимит памяти достаточен и не превышает 400Mi"
"It stays up":
  "Он работает стабильно"
