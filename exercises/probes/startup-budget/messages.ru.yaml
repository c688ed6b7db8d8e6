"Deployment `legacy` still runs the same slow application":
  "В Deployment `legacy` работает всё то же медленное приложение"
"Its liveness probe is as it was":
  "Его liveness-проба не изменена"
"Slowing liveness down would also slow the cure of every later hang.":
  "Если замедлить liveness-пробу, медленнее будет устраняться и каждое последующее зависание."
"Container `app` has a startup probe":
  "У контейнера `app` есть startup-проба"
"Its pod starts, becomes Ready and stays up":
  "Под запускается, переходит в состояние Ready и стабильно работает"
"The startup probe must keep failing until the application listens, and be allowed to fail for that long.":
  "Startup-проба не должна проходить, пока приложение не начнёт слушать порт, и попыток ей должно хватать на всё это время."
"`startup-300.yaml` is a valid manifest with a startup probe":
  "`startup-300.yaml` — корректный манифест со startup-пробой"
"An application that needs 300 s is never killed while starting":
  "Запуск приложения, которому нужно 300 с, никогда не прерывается"
"This probe can kill the container after {found} s, and the application may need 300 s. The first probe can run right at D, and F failures have only F−1 periods between them, so what is certain is D + (F−1)×P, not F×P.":
  "Эта проба может убить контейнер через {found} с, а приложению может понадобиться 300 с. Первая проба может выполниться ровно в момент D, а между F сбоями умещается только F−1 периодов, поэтому гарантировано лишь D + (F−1)×P, а не F×P."
"One that never starts is killed within 400 s":
  "Контейнер, который так и не запустился, будет убит в течение 400 с"
"This probe may let a dead application sit for {found} s, and the limit is 400 s. The first probe can come a whole period after D, so the latest kill is at D + F×P.":
  "С этой пробой неработающее приложение может простоять {found} с, а предел — 400 с. Первая проба может выполниться на целый период позже D, поэтому самое позднее контейнер будет убит в момент D + F×P."
