"Service `${{ site }}` still returns the same page":
  "Service `${{ site }}` по-прежнему возвращает ту же страницу"
"The Service no longer returns the page that it returned at the start.":
  "Service больше не возвращает ту страницу, которую возвращал вначале."
"A new request appears in the log of container `nginx`, also in a new Pod":
  "Новый запрос появляется в логе контейнера `nginx`, в том числе в новом поде"
"The running Pod logs requests, but a new Pod writes them only to `{found}`. A change inside a running container is lost when the Pod is replaced.":
  "Работающий под выводит запросы в лог, но новый под пишет их только в `{found}`. Изменения внутри работающего контейнера пропадают при замене пода."
"Only the log level of `${{ worker }}` has changed":
  "У `${{ worker }}` изменился только уровень логирования"
"The log of `${{ worker }}` shows each job that is done":
  "В логе `${{ worker }}` видно каждое выполненное задание"
"The log of the newest Pod shows no finished jobs. Its last lines are `{found}`. Check which level the running container has.":
  "В логе самого нового пода нет выполненных заданий. Его последние строки: `{found}`. Проверьте, какой уровень задан в работающем контейнере."
"The log has no `DEBUG` lines, and a new Pod gets the same level":
  "В логе нет строк `DEBUG`, и новый под получает тот же уровень"
"The log has `DEBUG` lines, which contain customer data. Its last lines are `{found}`.":
  "В логе есть строки `DEBUG` с данными клиентов. Его последние строки: `{found}`."
"The running Pod has the right level, but a new Pod gets the level `{found}`.":
  "У работающего пода уровень верный, но новый под получает уровень `{found}`."
