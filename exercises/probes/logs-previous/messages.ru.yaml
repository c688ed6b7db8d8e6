"`crashed-on.txt` names the order that `billing` crashed on":
  "В `crashed-on.txt` указан заказ, на котором упал `billing`"
"Order":
  "Заказ"
"That order is in the log of the container that runs now. The crash happened to the one before it.":
  "Этот заказ — из лога контейнера, который работает сейчас. А упал предыдущий."
"`upstream.txt` names the upstream that the proxy cannot reach":
  "В `upstream.txt` указан upstream-сервер, с которым не может связаться прокси"
"Without being told which container, kubectl shows the pod's default one.":
  "Если контейнер не указан, kubectl показывает тот, который в поде выбран по умолчанию."
"Upstream":
  "Upstream-сервер"
"`last-row.txt` names the last row that was imported":
  "В `last-row.txt` указана последняя импортированная запись"
"Row":
  "Запись"
"`pool.txt` names the pool that is exhausted now":
  "В `pool.txt` указан пул, который исчерпан сейчас"
"Give one name or one line. Other pools were exhausted earlier, and have recovered.":
  "Укажите одно имя или одну строку. Другие пулы были исчерпаны раньше и уже восстановились."
"Pool":
  "Пул"
"`licence.txt` holds the proxy's licence key":
  "В `licence.txt` записан лицензионный ключ прокси"
"Each container of a pod has a file system of its own.":
  "У каждого контейнера в поде своя файловая система."
"Licence key":
  "Лицензионный ключ"
"Pod `vault` still runs its image with no shell":
  "В поде `vault` по-прежнему работает образ без оболочки"
"`build.txt` holds the build id from inside `vault`":
  "В `build.txt` записан идентификатор сборки из пода `vault`"
"Build id":
  "Идентификатор сборки"
