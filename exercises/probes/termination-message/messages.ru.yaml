"The image, command and environment of `ledger` are unchanged":
  "Образ, команда и переменные окружения `ledger` не изменены"
"Its container uses the end of its log as its termination message":
  "Контейнер использует конец своего лога как сообщение о завершении"
"A Pod's status gives the cause of its crash":
  "В статусе пода указана причина его падения"
"No Pod of `ledger` has the cause in its status. A Pod with your change must start and crash first.":
  "Ни у одного пода `ledger` в статусе нет причины. Сначала под с вашим изменением должен запуститься и упасть."
"The image, command and environment of `migrate` are unchanged":
  "Образ, команда и переменные окружения `migrate` не изменены"
"The Pod has {found} containers, and should have 1.":
  "Контейнеров в поде: {found}, а должен быть 1."
"It has completed, and its summary is its termination message":
  "Под завершился, и сводка стала его сообщением о завершении"
"The Pod's `restartPolicy` is `{found}`, so it runs again and again. It must run once.":
  "У пода `restartPolicy` равно `{found}`, поэтому он запускается снова и снова. Он должен отработать один раз."
"The Pod has not completed. Its phase is `{found}`.":
  "Под не завершился успешно. Его фаза — `{found}`."
"The Pod has completed, but its termination message is empty.":
  "Под завершился, но его сообщение о завершении пусто."
"The termination message is `{found}`, which is not the summary.":
  "Сообщение о завершении — `{found}`, а это не сводка."
