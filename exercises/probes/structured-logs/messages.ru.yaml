"`route.txt` names the route with the highest percentage of failures":
  "В `route.txt` указан маршрут с самой высокой долей сбоев"
"Route":
  "Маршрут"
"The errors of that route are 4xx statuses, so the shop correctly refused those requests.":
  "Ошибки на этом маршруте — это коды 4xx, то есть магазин обоснованно отклонил эти запросы."
"That route has the most failures, but it also has many more requests than the others.":
  "На этом маршруте больше всего сбоев, но и запросов намного больше, чем на остальных."
"`upstream.txt` names the upstream that failed that request":
  "В `upstream.txt` указан upstream-сервер, из-за которого не выполнился этот запрос"
"Upstream":
  "Upstream-сервер"
"Follow the exemplar's trace id to the last service that logs it. Other requests used other upstreams.":
  "По идентификатору трассировки из образца (exemplar) дойдите до последнего сервиса, в логе которого он встречается. Другие запросы попадали на другие upstream-серверы."
"`failed-payments.txt` has the number of that provider's failed payments":
  "В `failed-payments.txt` указано число неудачных платежей через этого провайдера"
"Failed payments":
  "Неудачные платежи"
"A provider's name also appears in other messages, and in another field.":
  "Имя провайдера встречается также в других сообщениях и ещё в одном поле."
"`false-errors.txt` has the number of ERROR lines about correctly refused requests":
  "В `false-errors.txt` указано число строк ERROR об обоснованно отклонённых запросах"
"ERROR lines":
  "Строки ERROR"
"Some ERROR lines are real failures. The field `status` shows which ones.":
  "Часть строк ERROR — настоящие сбои. Отличить их можно по полю `status`."
