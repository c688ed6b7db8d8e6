"The application and its configuration are unchanged":
  "Приложение и его конфигурация не изменены"
"The container's command has been changed to `{found}`.":
  "Команда контейнера изменена на `{found}`."
"The container has HTTP probes for traffic and for restarts, each on the right page":
  "У контейнера есть HTTP-пробы для трафика и для перезапуска, и каждая обращается к нужной странице"
"No HTTP probe uses `/serving` to decide whether the Pod gets traffic.":
  "Нет HTTP-пробы, которая по ответу `/serving` решает, получает ли под трафик."
"No HTTP probe uses `/alive` to decide whether the container is restarted.":
  "Нет HTTP-пробы, которая по ответу `/alive` решает, перезапускать ли контейнер."
"Port ${{ port }} is named `${{ port_name }}`, and every probe uses that name":
  "Порту ${{ port }} дано имя `${{ port_name }}`, и все пробы используют это имя"
"The container does not declare port ${{ port }} with the name `${{ port_name }}`.":
  "В контейнере не объявлен порт ${{ port }} с именем `${{ port_name }}`."
"A probe uses port `{found}`. Every probe must use `${{ port_name }}`.":
  "Одна из проб обращается к порту `{found}`. Все пробы должны использовать `${{ port_name }}`."
"A probe gives its port as `{found}`. It must use the name `${{ port_name }}`.":
  "В одной из проб порт задан как `{found}`. Нужно имя `${{ port_name }}`."
"The new Pod is Ready":
  "Новый под находится в состоянии Ready"
"The probe does not send the header `X-Health-Key: ${{ key }}`, so the page refuses it.":
  "Проба не отправляет заголовок `X-Health-Key: ${{ key }}`, поэтому страница её отклоняет."
"The events in `kubectl describe pod` show the reply that each failed probe got.":
  "Какой ответ получила каждая неудачная проба, видно из событий в выводе `kubectl describe pod`."
"The probe that restarts the container passes while the application is healthy":
  "Проба, отвечающая за перезапуск контейнера, проходит, пока всё исправно"
"Traffic stops within ${{ ready_seconds }} seconds if a fault continues, and does not stop for a short fault":
  "При устойчивой неисправности трафик отключается в течение ${{ ready_seconds }} с, а при кратковременной не отключается"
"Traffic stops at failure number {found}. Failures up to number ${{ ready_misses }} must have no effect.":
  "Трафик отключается на сбое номер {found}. Сбои до номера ${{ ready_misses }} включительно должны оставаться без последствий."
"A failing Pod can get traffic for {found} seconds, and the limit is ${{ ready_seconds }}.":
  "Неисправный под может получать трафик ещё {found} с, а предел — ${{ ready_seconds }} с."
"A restart begins within ${{ live_seconds }} seconds if a fault continues, and not for a short fault":
  "При устойчивой неисправности перезапуск начинается в течение ${{ live_seconds }} с, а при кратковременной его нет"
"The container is restarted at failure number {found}. Failures up to number ${{ live_misses }} must have no effect.":
  "Контейнер перезапускается на сбое номер {found}. Сбои до номера ${{ live_misses }} включительно должны оставаться без последствий."
"A failing container can run for {found} seconds before its restart, and the limit is ${{ live_seconds }}.":
  "Неисправный контейнер может проработать до перезапуска {found} с, а предел — ${{ live_seconds }} с."
"A start may take ${{ start_seconds }} seconds":
  "На запуск отводится ${{ start_seconds }} с"
"The container has no HTTP probe that delays the other probes until it has started.":
  "У контейнера нет HTTP-пробы, которая откладывает остальные до окончания запуска."
"A starting container can be killed after {found} seconds, and it may need ${{ start_seconds }}. Only `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.":
  "Запускающийся контейнер может быть убит через {found} с, а ему может понадобиться ${{ start_seconds }} с. Гарантировано только `initialDelaySeconds + (failureThreshold - 1) * periodSeconds`."
"A fast start is detected without a long wait":
  "Быстрый запуск обнаруживается без лишнего ожидания"
"A probe has an initial delay of {found} seconds, and the limit is 10.":
  "У одной из проб начальная задержка {found} с, а предел — 10 с."
"A starting container is checked only every {found} seconds, and the limit is 10.":
  "Запускающийся контейнер проверяется лишь раз в {found} с, а предел — 10 с."
