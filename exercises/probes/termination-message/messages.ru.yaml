"`ledger` is the same program":
  "В `ledger` работает прежняя программа"
"The environment of `ledger` has been changed.":
  "Переменные окружения `ledger` изменены."
"It falls back to its log":
  "Если сообщения о завершении нет, оно берётся из лога"
"A pod's status gives the cause of its crash":
  "В статусе пода указана причина его падения"
"No pod of `ledger` has the cause in its status. Has a pod with your change run and crashed yet?":
  "Ни у одного пода `ledger` в статусе нет причины. Успел ли под с вашим изменением запуститься и упасть?"
"`migrate` runs the same command":
  "`migrate` выполняет прежнюю команду"
"Its summary is its termination message":
  "Сводка стала его сообщением о завершении"
"Pod `migrate` has not ended with its summary as its message.":
  "Под `migrate` пока не завершился со сводкой в качестве сообщения."
