"`payments` is the vendor's program, unchanged":
  "В `payments` работает программа поставщика без изменений"
"The grace period is 30 seconds at most":
  "Льготный период не превышает 30 секунд"
"Container `app` has a preStop hook":
  "У контейнера `app` есть хук preStop"
"Its pods are Ready":
  "Поды находятся в состоянии Ready"
"No request fails during a rollout":
  "Во время развёртывания не теряется ни один запрос"
"While a copy of payments was rolled out, {1} of {2} requests failed. The hook must outlast the last request, and the grace period must outlast the hook.":
  "При развёртывании копии payments не выполнено запросов: {1} из {2}. Хук должен заканчиваться позже последнего запроса, а льготный период — позже хука."
"The hook ends after {1} s. A request can arrive 2 s after the deletion, and then takes its time.":
  "Хук завершается через {1} с. Запрос может прийти через 2 с после удаления пода, и ему ещё нужно время на обработку."
"A copy of payments could not be rolled out: {1}":
  "Не удалось развернуть копию payments: {1}"
