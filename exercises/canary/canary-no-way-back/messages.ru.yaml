"`checkout-v2` is still running, as it was":
  "`checkout-v2` по-прежнему работает без изменений"
"`checkout-v1` asks for at least 2 pods of version v1":
  "В `checkout-v1` задано не меньше 2 подов версии v1"
"Its pods are Ready":
  "Его поды в состоянии Ready"
"Every request succeeds, and is answered by v1":
  "Все запросы успешны, и на них отвечает v1"
"`mesh log` shows where each request went.":
  "`mesh log` показывает, куда попал каждый запрос."
"A failed stage returns to the stable subset":
  "При провале этапа трафик возвращается в стабильное подмножество"
"The old version is kept for at least 24 hours":
  "Старая версия сохраняется не менее 24 часов"
