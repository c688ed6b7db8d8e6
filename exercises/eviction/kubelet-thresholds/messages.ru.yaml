"`kubelet-config.yaml` keeps the settings that it had":
  "В `kubelet-config.yaml` сохранены прежние настройки"
"The hard threshold for memory is as asked":
  "Жёсткий порог для памяти задан, как требуется"
"The kubelet reads a threshold as text. Give it a unit, or put it in quotes.":
  "kubelet читает порог как строку. Добавьте единицу измерения или заключите значение в кавычки."
"The other default thresholds stay in force":
  "Остальные пороги по умолчанию остаются в силе"
"Setting one hard threshold drops the defaults of all the others.":
  "Если задать один жёсткий порог, значения по умолчанию для всех остальных пропадают."
"The kubelet refuses \"true\" in quotes.":
  "kubelet не принимает \"true\" в кавычках."
"The soft threshold and its duration are as asked":
  "Мягкий порог и его длительность заданы, как требуется"
"An evicted pod gets its time to stop":
  "Вытесняемый под получает нужное время на остановку"
"The kubelet wants a whole number here, with no quotes.":
  "Здесь kubelet ожидает целое число без кавычек."
"Both reserves are as asked":
  "Оба резерва заданы, как требуется"
"`allocatable.txt` has the memory that is left for pods":
  "В `allocatable.txt` указан объём памяти, который остаётся подам"
"Three things are held back from pods.":
  "Из памяти, доступной подам, вычитаются три величины."
"Allocatable, in Mi":
  "Доступно подам, Mi"
