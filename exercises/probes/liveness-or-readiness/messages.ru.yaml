"Only the probes of `storefront` have been changed":
  "В `storefront` изменены только пробы"
"It is not restarted while the database is down":
  "Сервис не перезапускается, пока база данных недоступна"
"The liveness probe requests `{found}`, which fails while the database is down.":
  "Liveness-проба обращается к `{found}`, а этот путь отвечает ошибкой, пока база данных недоступна."
"The startup probe fails while the database is down, and a startup probe that fails also restarts the container.":
  "Startup-проба не проходит, пока база данных недоступна, а сбой startup-пробы тоже перезапускает контейнер."
"The liveness probe must pass even when the database cannot be reached.":
  "Liveness-проба должна проходить, даже когда база данных недоступна."
"It is restarted when it hangs":
  "Сервис перезапускается при зависании"
"The probe can take {found} seconds to act, and the limit is 120.":
  "До срабатывания пробы может пройти {found} с, а предел — 120 с."
"The liveness probe must fail when the process hangs. A process that hangs still accepts connections.":
  "Liveness-проба не должна проходить, когда процесс завис. Зависший процесс по-прежнему принимает соединения."
"It gets traffic while the database is up, and not while it is down":
  "Сервис получает трафик, только пока база данных доступна"
"The readiness probe requests `{found}`, which does not report whether the database is up.":
  "Readiness-проба обращается к `{found}`, а этот путь не сообщает, доступна ли база данных."
"The readiness probe must ask the application, and pass exactly while the application can reach the database.":
  "Readiness-проба должна обращаться к приложению и проходить, только пока приложению доступна база данных."
"Only the probes of `pricing` have been changed":
  "В `pricing` изменены только пробы"
"It has a gRPC liveness probe and a gRPC readiness probe on port 9090, which act within 120 seconds":
  "У сервиса есть liveness- и readiness-пробы по gRPC на порту 9090, которые срабатывают в течение 120 секунд"
"The liveness probe asks for the service name `{found}`, which fails while the database is down.":
  "Liveness-проба запрашивает имя сервиса `{found}`, а оно даёт сбой, пока база данных недоступна."
"The readiness probe asks for the service name `{found}`, which does not report whether the database is up.":
  "Readiness-проба запрашивает имя сервиса `{found}`, а оно не сообщает, доступна ли база данных."
"`inventory-db` has 1 Ready replica, and is otherwise unchanged":
  "У `inventory-db` 1 готовая реплика, а остальное не изменено"
"`storefront` is Ready and keeps running":
  "`storefront` находится в состоянии Ready и стабильно работает"
"`pricing` is Ready and keeps running":
  "`pricing` находится в состоянии Ready и стабильно работает"
"The readiness probe asks for `{found}`, which the application does not have. So the Pod cannot become Ready.":
  "Readiness-проба запрашивает `{found}`, а у приложения такого нет. Поэтому под не может стать Ready."
