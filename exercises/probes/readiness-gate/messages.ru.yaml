"The readiness probe requests `/readyz` on port 8080":
  "Readiness-проба обращается к `/readyz` на порту 8080"
"The probe sets `host`, so the kubelet does not send it to the Pod's own address. Remove that field.":
  "В пробе задано поле `host`, поэтому kubelet отправляет её не на адрес самого пода. Удалите это поле."
"It detects a fault within 10 seconds":
  "Она обнаруживает неисправность в течение 10 секунд"
"This probe can take {found} s to detect a fault, and the limit is 10 s. A field that you do not set has its default value.":
  "Этой пробе может понадобиться {found} с, чтобы обнаружить неисправность, а предел — 10 с. Для полей, которые вы не указали, действуют значения по умолчанию."
"The liveness probe requests `/healthz` on port 8080":
  "Liveness-проба обращается к `/healthz` на порту 8080"
"`catalog` still has 3 replicas":
  "У `catalog` по-прежнему задано 3 реплики"
"The Service has two ready endpoints, and one that is not ready":
  "У Service два готовых эндпоинта и один неготовый"
"Ready endpoints of Service catalog: {found}. The task asks for 2 of the 3.":
  "Готовых эндпоинтов у Service catalog: {found}. По условию нужно 2 из 3."
"Endpoints of Service catalog that are not ready: {found}. The task asks for 1.":
  "Неготовых эндпоинтов у Service catalog: {found}. По условию нужен 1."
"The Pod that is not Ready is reloading, and has not been restarted":
  "Неготовый под загружает прайс-лист и не перезапускался"
"The Pod that is not Ready has been restarted. Delete it, and put its replacement into the reloading state.":
  "Неготовый под перезапускался. Удалите его, а под, созданный на замену, переведите в режим загрузки прайс-листа."
"The Pod that is not Ready answers `/healthz` and `/readyz` with `{found}`. In the reloading state it answers `200 503`. Look with: `kubectl -n ckad-obs get pods -o wide`":
  "Неготовый под отвечает на `/healthz` и `/readyz` кодами `{found}`. В режиме загрузки прайс-листа он отвечает `200 503`. Посмотрите сами: `kubectl -n ckad-obs get pods -o wide`"
"`unready.txt` holds an IP address":
  "В `unready.txt` записан IP-адрес"
"Address":
  "Адрес"
"It holds only the address that is marked as not ready":
  "В нём только тот адрес, который помечен как неготовый"
"Write only the IP address whose endpoint has `ready: false`.":
  "Запишите только тот IP-адрес, у эндпоинта которого указано `ready: false`."
"unready.txt holds `{found}`, which is not an IP address. Look with: `kubectl -n ckad-obs get endpointslices -o yaml`":
  "В unready.txt записано `{found}`, а это не IP-адрес. Посмотрите сами: `kubectl -n ckad-obs get endpointslices -o yaml`"
