"`checkout-flag.txt` has the flag of the failed requests to `checkout`":
  "В `checkout-flag.txt` записан флаг неудачных запросов к `checkout`"
"Flag for checkout":
  "Флаг для checkout"
"`search-flag.txt` has the flag of the failed requests to `search`":
  "В `search-flag.txt` записан флаг неудачных запросов к `search`"
"Flag for search":
  "Флаг для search"
"Every request to `checkout` succeeds, and v2 answers ${{ weight }}% of them":
  "Все запросы к `checkout` успешны, и v2 отвечает на ${{ weight }}% из них"
"v2 answered {found} of the requests to checkout.":
  "Из запросов к checkout версия v2 обработала {found}."
"`mesh log` shows where each request went.":
  "`mesh log` показывает, куда попал каждый запрос."
"Only the routing of `checkout` has changed, and its split is exact for new Pods too":
  "У `checkout` изменена только маршрутизация, и доли трафика точны также для новых подов"
"The route is checked with Pods that have only the labels from their Deployment's template.":
  "Маршрут проверяется на подах, у которых есть только метки из шаблона их Deployment."
"Every request to `search` succeeds, and v2 answers ${{ weight }}% of them":
  "Все запросы к `search` успешны, и v2 отвечает на ${{ weight }}% из них"
"v2 answered {found} of the requests to search.":
  "Из запросов к search версия v2 обработала {found}."
"Only the routing of `search` has changed, and its split is exact for new Pods too":
  "У `search` изменена только маршрутизация, и доли трафика точны также для новых подов"
