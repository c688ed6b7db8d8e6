"`checkout-flag.txt` has the flag of its failures":
  "В `checkout-flag.txt` записан флаг неудачных запросов к этому сервису"
"Flag for checkout":
  "Флаг для checkout"
"`search-flag.txt` has the flag of its failures":
  "В `search-flag.txt` записан флаг неудачных запросов к этому сервису"
"Flag for search":
  "Флаг для search"
"Every request to `checkout` succeeds, and v2 answers its share":
  "Все запросы к `checkout` успешны, и v2 отвечает на свою долю"
"v2 answered {found} of the requests to checkout.":
  "Из запросов к checkout версия v2 обработала {found}."
"The repair outlasts the replacement of a pod":
  "Исправление сохраняется после замены пода"
"Every request to `search` succeeds, and v2 answers its share":
  "Все запросы к `search` успешны, и v2 отвечает на свою долю"
"v2 answered {found} of the requests to search.":
  "Из запросов к search версия v2 обработала {found}."
"Subset {1} selects a pod by a label that no Deployment gives its pods.":
  "Подмножество {1} выбирает под по метке, которую ни один Deployment не ставит своим подам."
