"The application and its configuration are unchanged":
  "Приложение и его конфигурация не изменены"
"Deployment `${{ app }}`, or its ConfigMap, is missing.":
  "Нет Deployment `${{ app }}` или его ConfigMap."
"The container's command has been changed.":
  "Команда контейнера изменена."
"The health pages no longer ask for their key.":
  "Страницы состояния больше не требуют ключа."
"The container has HTTP probes for traffic and for restarts, each on the right page":
  "У контейнера есть HTTP-пробы для трафика и для перезапуска, и каждая обращается к нужной странице"
"No HTTP probe lets `/serving` decide whether the pod gets traffic.":
  "Нет HTTP-пробы, которая по ответу `/serving` решает, получает ли под трафик."
"No HTTP probe lets `/alive` decide whether the container is restarted.":
  "Нет HTTP-пробы, которая по ответу `/alive` решает, перезапускать ли контейнер."
"Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name":
  "Порту ${{ port }} дано имя `${{ port_name }}`, и все пробы используют это имя"
"The container does not declare port ${{ port }} under the name `${{ port_name }}`.":
  "В контейнере не объявлен порт ${{ port }} с именем `${{ port_name }}`."
"A probe gives its port as `{found}`.":
  "В одной из проб порт задан как `{found}`."
"The new pod is Ready":
  "Новый под находится в состоянии Ready"
"The events in `kubectl describe pod` show what each failed probe was told.":
  "Какой ответ получила каждая неудачная проба, видно из событий в выводе `kubectl describe pod`."
"The probe that restarts the container passes while all is well":
  "Проба, отвечающая за перезапуск контейнера, проходит, пока всё исправно"
"Traffic stops within ${{ ready_seconds }} seconds of a lasting fault, and not for a brief one":
  "При устойчивой неисправности трафик отключается в течение ${{ ready_seconds }} с, а при кратковременной не отключается"
"Traffic already stops at failure number {found}, which should be tolerated.":
  "Трафик отключается уже на сбое номер {found}, а этот сбой должен оставаться без последствий."
"A faulty pod can go on getting traffic for {found} seconds.":
  "Неисправный под может получать трафик ещё {found} с."
"A restart begins within ${{ live_seconds }} seconds of a lasting fault, and not for a brief one":
  "При устойчивой неисправности перезапуск начинается в течение ${{ live_seconds }} с, а при кратковременной его нет"
"The container is already restarted at failure number {found}, which should be tolerated.":
  "Контейнер перезапускается уже на сбое номер {found}, а этот сбой должен оставаться без последствий."
"A hung container can be left alone for {found} seconds.":
  "Зависший контейнер может простоять без перезапуска {found} с."
"A start may take ${{ start_seconds }} seconds":
  "На запуск отводится ${{ start_seconds }} с"
"The container has no HTTP probe that holds the others back until it has started.":
  "У контейнера нет HTTP-пробы, которая откладывает остальные до окончания запуска."
"A container that is still starting is killed after {found} seconds at most.":
  "Контейнер, который ещё запускается, будет убит самое позднее через {found} с."
"A quick start is noticed, and is not made to wait":
  "Быстрый запуск обнаруживается без лишнего ожидания"
"A probe sits out the first {found} seconds, however soon the application starts.":
  "Одна из проб бездействует первые {found} с, как бы быстро ни запустилось приложение."
"A starting container is checked only every {found} seconds.":
  "Запускающийся контейнер проверяется лишь раз в {found} с."
