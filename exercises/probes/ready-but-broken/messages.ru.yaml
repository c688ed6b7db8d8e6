"Service `orders` answers from its own pods":
  "Service `orders` отвечает из своих подов"
"`search-indexer` keeps running":
  "`search-indexer` продолжает работать"
"Service `search` answers every time, from its own pods":
  "Service `search` отвечает на каждый запрос, причём из своих подов"
"`profile` still uses a session store":
  "`profile` по-прежнему использует хранилище сессий"
"The application needs a DEPENDENCY_URL that leads to the session store.":
  "Приложению нужна переменная DEPENDENCY_URL, указывающая на хранилище сессий."
"Its pods are Ready":
  "Его поды находятся в состоянии Ready"
"Service `profile` answers from its own pods":
  "Service `profile` отвечает из своих подов"
"Its readiness probe fails when the session store cannot be reached":
  "Его readiness-проба не проходит, когда хранилище сессий недоступно"
