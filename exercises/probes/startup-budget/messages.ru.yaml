"The image, command and environment of `legacy` are unchanged":
  "Образ, команда и переменные окружения `legacy` не изменены"
"Its liveness probe is unchanged":
  "Его liveness-проба не изменена"
"The liveness probe must still detect a hang within seconds.":
  "Liveness-проба по-прежнему должна обнаруживать зависание за секунды."
"Container `app` has a startup probe":
  "У контейнера `app` есть startup-проба"
"Its Pod always has time to start, becomes Ready and keeps running":
  "Поду всегда хватает времени на запуск, он переходит в состояние Ready и стабильно работает"
"The startup probe can kill the container after {found} s, and the application needs ${{ start_seconds }} s. Only `initialDelaySeconds + (failureThreshold - 1) * periodSeconds` is guaranteed.":
  "Startup-проба может убить контейнер через {found} с, а приложению нужно ${{ start_seconds }} с. Гарантировано только `initialDelaySeconds + (failureThreshold - 1) * periodSeconds`."
"The startup probe uses port `{found}`, and the application listens on port 8080.":
  "Startup-проба обращается к порту `{found}`, а приложение слушает порт 8080."
"The startup probe must fail until the application listens, and then pass.":
  "Startup-проба не должна проходить, пока приложение не начнёт слушать порт, а после этого должна пройти."
"`startup-300.yaml` is a valid manifest, and its startup probe sends the same request":
  "`startup-300.yaml` — корректный манифест, и его startup-проба отправляет прежний запрос"
"The probe's path is `{found}`. It must stay `/healthz`.":
  "Путь в пробе — `{found}`. Он должен остаться `/healthz`."
"The probe's port is `{found}`. It must stay 8080.":
  "Порт в пробе — `{found}`. Он должен остаться 8080."
"An application that needs 300 s is never killed while starting":
  "Запуск приложения, которому нужно 300 с, никогда не прерывается"
"This probe can kill the container after {found} s, and the application may need 300 s. The first probe can run exactly at D, and there are only F−1 periods between F failures. So the guaranteed time is D + (F−1)×P, not F×P.":
  "Эта проба может убить контейнер через {found} с, а приложению может понадобиться 300 с. Первая проба может выполниться ровно в момент D, а между F сбоями умещается только F−1 периодов, поэтому гарантировано лишь D + (F−1)×P, а не F×P."
"An application that never starts is killed within 400 s":
  "Контейнер, который так и не запустился, будет убит в течение 400 с"
"This probe can take {found} s to kill an application that never starts, and the limit is 400 s. The first probe can run a whole period after D, so the latest kill is at D + F×P.":
  "С этой пробой неработающее приложение может простоять {found} с, а предел — 400 с. Первая проба может выполниться на целый период позже D, поэтому самое позднее контейнер будет убит в момент D + F×P."
