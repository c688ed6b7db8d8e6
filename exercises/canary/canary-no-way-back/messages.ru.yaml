"`checkout-v2` is unchanged":
  "`checkout-v2` не изменился"
"`checkout-v1` has at least 2 replicas of version v1":
  "В `checkout-v1` задано не меньше 2 подов версии v1"
"`checkout-v1` runs the image {found}, which is not version v1.":
  "`checkout-v1` использует образ {found}, а это не версия v1."
"Its Pods are Ready":
  "Его поды в состоянии Ready"
"Every request succeeds, and is answered by a v1 Pod of `checkout-v1`":
  "Все запросы успешны, и на них отвечают поды версии v1 из `checkout-v1`"
"`mesh log` shows where each request went.":
  "`mesh log` показывает, куда попал каждый запрос."
"A request was answered by version {found}. Every reply must come from v1.":
  "На один из запросов ответила версия {found}. Все ответы должны приходить от v1."
"A request was answered by Pod {found}, which does not belong to `checkout-v1`.":
  "На один из запросов ответил под {found}, который не относится к `checkout-v1`."
"The other values in the plan are unchanged":
  "Остальные значения в плане не изменились"
"A failed stage returns all traffic to the stable subset":
  "При провале этапа трафик возвращается в стабильное подмножество"
"The old version is kept for at least 24 hours":
  "Старая версия сохраняется не менее 24 часов"
"The plan keeps the old version for {found} seconds. The task asks for at least 24 hours.":
  "План сохраняет старую версию {found} с. По условию нужно не менее 24 часов."
