"Pod `web-http` runs nginx":
  "В поде `web-http` работает nginx"
"It has an HTTP liveness probe for `/` on port 80":
  "У пода есть liveness-проба по HTTP для `/` на порту 80"
"It is Ready and stays up":
  "Под находится в состоянии Ready и стабильно работает"
"The probe really passes":
  "Проба действительно проходит"
"Pod `web-tcp` runs nginx":
  "В поде `web-tcp` работает nginx"
"It has a TCP readiness probe on port 80":
  "У пода есть readiness-проба по TCP на порту 80"
"Pod `worker-exec` runs busybox":
  "В поде `worker-exec` работает busybox"
"It has an exec liveness probe":
  "У пода есть liveness-проба типа exec"
"A container lives only as long as its command, and its liveness probe must pass.":
  "Контейнер живёт, только пока выполняется его команда; кроме того, должна проходить его liveness-проба."
"`/tmp/healthy` exists in it":
  "В контейнере есть файл `/tmp/healthy`"
"The container's command should create the file and leave it there.":
  "Команда контейнера должна создать файл и не удалять его."
"The probe passes while the file exists":
  "Проба проходит, пока файл существует"
"An exec probe runs one program directly, with no shell, so each word is its own list item.":
  "Проба exec запускает одну программу напрямую, без оболочки, поэтому каждое слово должно быть отдельным элементом списка."
"The probe fails once the file is gone":
  "Проба перестаёт проходить, когда файл исчезает"
"The probe's command must exit with a status other than 0 when `/tmp/healthy` is missing.":
  "Если файла `/tmp/healthy` нет, команда пробы должна завершаться с кодом, отличным от 0."
