"`route.txt` names the route with the highest share of failures":
  "В `route.txt` указан маршрут с самой высокой долей сбоев"
"Route":
  "Маршрут"
"Most of that route's bad statuses are 4xx, which the shop handled correctly.":
  "Большинство кодов ошибок на этом маршруте — 4xx, то есть магазин обработал эти запросы правильно."
"That route has the most failures, but it also has by far the most requests.":
  "На этом маршруте больше всего сбоев, но и запросов намного больше, чем на остальных."
"`upstream.txt` names the upstream that failed that request":
  "В `upstream.txt` указан upstream-сервер, из-за которого не выполнился этот запрос"
"Follow the exemplar's trace id to the last service that logs it. Other requests met other upstreams.":
  "По идентификатору трассировки из образца (exemplar) дойдите до последнего сервиса, в логе которого он встречается. Другие запросы попадали на другие upstream-серверы."
"Upstream":
  "Upstream-сервер"
"`failed-payments.txt` has the number of that provider's failed payments":
  "В `failed-payments.txt` указано число неудачных платежей через этого провайдера"
"A provider's name also appears in other messages, and in another field.":
  "Имя провайдера встречается также в других сообщениях и ещё в одном поле."
"Failed payments":
  "Неудачные платежи"
"`false-errors.txt` has the number of ERROR lines that were no failure of the shop's":
  "В `false-errors.txt` указано число строк ERROR, не связанных со сбоями самого магазина"
"Some ERROR lines are real failures. Tell them apart by `status`.":
  "Часть строк ERROR — настоящие сбои. Отличить их можно по полю `status`."
"ERROR lines":
  "Строки ERROR"
