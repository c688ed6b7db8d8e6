"`basket.txt` has the cause for this Pod":
  "В `basket.txt` указана причина для этого пода"
"basket":
  "basket"
"`mailer.txt` has the cause for this Pod":
  "В `mailer.txt` указана причина для этого пода"
"mailer":
  "mailer"
"`search.txt` has the cause for this Pod":
  "В `search.txt` указана причина для этого пода"
"search":
  "search"
"The Pod that needs memory has the same image, command and `MEMORY_MIB`":
  "У пода, которому нужна память, прежние образ, команда и `MEMORY_MIB`"
"Its memory limit is enough, and at most 400Mi":
  "Его лимит памяти достаточен и не превышает 400Mi"
"It keeps running":
  "Он работает стабильно"
