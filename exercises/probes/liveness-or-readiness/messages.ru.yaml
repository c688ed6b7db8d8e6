"`storefront` is the same application, with the same database":
  "У `storefront` прежнее приложение и прежняя база данных"
"It is not restarted while the database is away":
  "Сервис не перезапускается, пока база данных недоступна"
"The copy's database was made unreachable. A restart would not cure that.":
  "Копию пода отрезали от базы данных. Перезапуск в таком случае не поможет."
"It is restarted when it hangs":
  "Сервис перезапускается при зависании"
"The copy was made to hang. A hung process still accepts connections.":
  "Копию пода заставили зависнуть. Зависший процесс по-прежнему принимает соединения."
"It gets no traffic while the database is away":
  "Сервис не получает трафика, пока база данных недоступна"
"`pricing` is the same application, with the same database":
  "У `pricing` прежнее приложение и прежняя база данных"
"It has a gRPC liveness probe and a gRPC readiness probe, on port 9090":
  "У сервиса есть liveness- и readiness-пробы по gRPC на порту 9090"
"The copy's database was made unreachable. A service name that the server does not know fails too.":
  "Копию пода отрезали от базы данных. Проба не проходит и тогда, когда имя сервиса неизвестно серверу."
"With no service name, the server reports only on its own process.":
  "Если имя сервиса не указано, сервер сообщает только о состоянии собственного процесса."
"`inventory-db` is up":
  "`inventory-db` работает"
"`storefront` is Ready and stays up":
  "`storefront` находится в состоянии Ready и стабильно работает"
"`pricing` is Ready and stays up":
  "`pricing` находится в состоянии Ready и стабильно работает"
