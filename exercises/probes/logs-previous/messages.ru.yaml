"`crashed-on.txt` names the order that `billing` was processing when it crashed":
  "В `crashed-on.txt` указан заказ, на котором упал `billing`"
"Order":
  "Заказ"
"That order is in the log of the container that is running now. The container before it crashed.":
  "Этот заказ — из лога контейнера, который работает сейчас. А упал предыдущий."
"The answer includes an order that was charged successfully. Give only the order that caused the crash.":
  "В ответе есть заказ, который был успешно оплачен. Укажите только заказ, вызвавший падение."
"`upstream.txt` names the upstream that the proxy cannot reach":
  "В `upstream.txt` указан upstream-сервер, с которым не может связаться прокси"
"Upstream":
  "Upstream-сервер"
"Give one name or one line. Without `-c`, kubectl shows the log of the Pod's default container.":
  "Укажите одно имя или одну строку. Без `-c` kubectl показывает лог контейнера, выбранного в поде по умолчанию."
"`last-row.txt` names the last row that was imported":
  "В `last-row.txt` указана последняя импортированная запись"
"Row":
  "Запись"
"Give one id or one line, from the end of the log of container `rows`.":
  "Укажите один идентификатор или одну строку из конца лога контейнера `rows`."
"`pool.txt` names the pool that is exhausted now":
  "В `pool.txt` указан пул, который исчерпан сейчас"
"Pool":
  "Пул"
"Give one full name or one line. Other pools were exhausted earlier, and have recovered.":
  "Укажите одно полное имя или одну строку. Другие пулы были исчерпаны раньше и уже восстановились."
"`licence.txt` holds the proxy's licence key":
  "В `licence.txt` записан лицензионный ключ прокси"
"Licence key":
  "Лицензионный ключ"
"Give only the key. Each container of a Pod has its own file system.":
  "Укажите только ключ. У каждого контейнера в поде своя файловая система."
"`build.txt` holds the build id from inside `vault`":
  "В `build.txt` записан идентификатор сборки из пода `vault`"
"Build id":
  "Идентификатор сборки"
"Give only the content of `/data/build-id`.":
  "Укажите только содержимое `/data/build-id`."
"Pod `vault` was not deleted, and still runs its image with no shell":
  "Под `vault` не удалён и по-прежнему работает на своём образе без оболочки"
