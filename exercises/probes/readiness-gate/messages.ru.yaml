"Readiness asks `/readyz` on port 8080":
  "Readiness-проба обращается к `/readyz` на порту 8080"
"It acts within 10 seconds":
  "Она срабатывает в течение 10 секунд"
"This probe can take {found} s to act. A field that you leave out has its default.":
  "До срабатывания этой пробы может пройти {found} с. Для полей, которые вы не указали, действуют значения по умолчанию."
"Liveness asks `/healthz` on port 8080":
  "Liveness-проба обращается к `/healthz` на порту 8080"
"`catalog` still asks for 3 replicas":
  "У `catalog` по-прежнему задано 3 реплики"
"The Service has two ready endpoints, and one that is not":
  "У Service два готовых эндпоинта и один неготовый"
"Ready endpoints of Service catalog: {found}. The task asks for 2 of the 3.":
  "Готовых эндпоинтов у Service catalog: {found}. По условию нужно 2 из 3."
"Endpoints of Service catalog that are not ready: {found}. The third pod should still be there.":
  "Неготовых эндпоинтов у Service catalog: {found}. Третий под должен оставаться на месте."
"The unready pod is reloading, and has not been restarted":
  "Неготовый под загружает прайс-лист и не перезапускался"
"`unready.txt` holds its address":
  "В `unready.txt` записан его адрес"
"Address":
  "Адрес"
"That is the address which is marked as not ready":
  "Именно этот адрес помечен как неготовый"
"unready.txt should hold one address: the one whose endpoint has `ready: false`.":
  "В unready.txt должен быть один адрес — тот, у эндпоинта которого указано `ready: false`."
"Pod {1} is not Ready, but it is not in its reloading state either.":
  "Под {1} не в состоянии Ready, но и не в режиме загрузки прайс-листа."
"Pod {1} has been restarted. Delete it, and make its replacement unready without a restart.":
  "Под {1} перезапускался. Удалите его, а под, созданный на замену, сделайте неготовым без перезапуска."
