"Service `orders` answers from its own Pods":
  "Service `orders` отвечает из своих подов"
"The reply came from Pod `{found}`, which belongs to another Deployment.":
  "Ответ пришёл от пода `{found}`, который относится к другому Deployment."
"`search-indexer` keeps running, and Deployment `search` is unchanged":
  "`search-indexer` продолжает работать, а Deployment `search` не изменён"
"Service `search` answers every time, from its own Pods":
  "Service `search` отвечает на каждый запрос, причём из своих подов"
"The selector `{found}` does not select the Pods that Deployment `search` creates later.":
  "Селектор `{found}` не выбирает поды, которые Deployment `search` создаст позже."
"`profile` still has an address for the session store":
  "У `profile` по-прежнему задан адрес хранилища сессий"
"The variable `DEPENDENCY_URL` is not set. The application needs it to reach the session store.":
  "Переменная `DEPENDENCY_URL` не задана. Она нужна приложению, чтобы обращаться к хранилищу сессий."
"`{found}` is the address of one Pod, and stops working when that Pod is replaced.":
  "`{found}` — адрес одного пода, и он перестанет работать, когда этот под заменят."
"Its Pods are Ready":
  "Его поды находятся в состоянии Ready"
"Service `profile` answers from its own Pods, which use the session store":
  "Service `profile` отвечает из своих подов, и они используют хранилище сессий"
"`DEPENDENCY_URL` does not lead to the session store. The reply from that address is `{found}`.":
  "`DEPENDENCY_URL` ведёт не к хранилищу сессий. Ответ с этого адреса: `{found}`."
"Its readiness probe fails when the session store cannot be reached":
  "Его readiness-проба не проходит, когда хранилище сессий недоступно"
"In that copy, the application could not reach the session store.":
  "В этой копии приложение не могло связаться с хранилищем сессий."
"The Service has no selector, so it does not find Pods that are created later.":
  "У Service нет селектора, поэтому он не найдёт поды, созданные позже."
"The Service selects by `pod-template-hash`, so it does not find the Pods of the next rollout.":
  "Service выбирает поды по `pod-template-hash`, поэтому не найдёт поды после следующего обновления."
"Service `search` still has an endpoint that belongs to another Deployment, so some clients are refused.":
  "У Service `search` остался эндпоинт другого Deployment, поэтому часть клиентов получает отказ."
