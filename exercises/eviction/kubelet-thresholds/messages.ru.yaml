"`kubelet-config.yaml` keeps the settings that it had":
  "В `kubelet-config.yaml` сохранены прежние настройки"
"The hard threshold for memory is ${{ hard }}Mi":
  "Жёсткий порог для памяти равен ${{ hard }}Mi"
"The threshold is the number `{found}`. The kubelet reads a threshold as text. Give it a unit, or put it in quotes.":
  "Порог задан числом `{found}`. kubelet читает порог как строку. Добавьте единицу измерения или заключите значение в кавычки."
"The other hard thresholds keep their default values":
  "Остальные пороги по умолчанию остаются в силе"
"When you set one hard threshold, the kubelet stops using the defaults of all the others.":
  "Если задать один жёсткий порог, значения по умолчанию для всех остальных пропадают."
"The file has `{found}`. The kubelet needs true or false in `mergeDefaultEvictionSettings`, with no quotes.":
  "В файле указано `{found}`. В `mergeDefaultEvictionSettings` kubelet ожидает true или false без кавычек."
"`evictionHard` has a signal that the task does not name: {found}.":
  "В `evictionHard` есть сигнал, которого нет в задании: {found}."
"The soft threshold is ${{ soft }}% for ${{ seconds }} seconds":
  "Мягкий порог равен ${{ soft }}% в течение ${{ seconds }} с"
"`evictionSoft` has {found} signals. The task asks for one.":
  "Сигналов в `evictionSoft`: {found}. По условию нужен один."
"`evictionSoftGracePeriod` has {found} signals. The task asks for one.":
  "Сигналов в `evictionSoftGracePeriod`: {found}. По условию нужен один."
"An evicted Pod gets up to ${{ grace }} seconds to stop":
  "Вытесняемый под получает на остановку до ${{ grace }} с"
"The file has `{found}`. The kubelet needs a whole number in `evictionMaxPodGracePeriod`, with no quotes.":
  "В файле указано `{found}`. В `evictionMaxPodGracePeriod` kubelet ожидает целое число без кавычек."
"Memory is reserved for the operating system and for the kubelet":
  "Память зарезервирована для операционной системы и для kubelet"
"A reserved amount is the number `{found}`. The kubelet reads a reserved amount as text. Give it a unit, or put it in quotes.":
  "Резерв задан числом `{found}`. kubelet читает размер резерва как строку. Добавьте единицу измерения или заключите значение в кавычки."
"`allocatable.txt` has the memory that is left for Pods":
  "В `allocatable.txt` указан объём памяти, который остаётся подам"
"Subtract three amounts from the memory of the node.":
  "Из памяти, доступной подам, вычитаются три величины."
"Allocatable, in Mi":
  "Доступно подам, Mi"
