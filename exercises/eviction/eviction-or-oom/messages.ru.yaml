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
"Its memory limit is enough, and at most 400Mi":
  "Его лимит памяти достаточен и не превышает 400Mi"
"It keeps running":
  "Он работает стабильно"
"The Pod that needs memory has the same image, command and environment variables":
  "У пода, которому нужна память, прежние образ, команда и переменные окружения"
"The container has {found} environment variables. It had 2, and they must not change.":
  "Переменных окружения у контейнера: {found}. Их было 2, и менять их нельзя."
"The memory limit is {found}. The container needs a little more than its `MEMORY_MIB` variable says.":
  "Лимит памяти равен {found}. Контейнеру нужно чуть больше, чем указано в его переменной `MEMORY_MIB`."
"The exit code does not show the cause. Look with: `kubectl -n shop describe pods`":
  "По коду завершения причину не определить. Посмотрите сами: `kubectl -n shop describe pods`"
