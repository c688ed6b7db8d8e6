perl runs in a Job:
  ci: true
  run: kubectl create job sums --image=perl:5.34 -- perl -e 'print 6*7'; soon says ^42 kubectl logs job/sums
  gives: ^42$
perl works out pi:
  run: once perl:5.34.0 -- perl -Mbignum=bpi -wle 'print bpi(200)'
  gives: ^3\.14159265358979\d{185}\nexit 0
python reads a variable:
  run: once python:3.12-slim --env=N=20 -- python -c 'import os, sqlite3, ssl; print(int(os.environ["N"]) + 1)'
  gives: ^21\nexit 0
python serves a folder:
  run: up web python:3-alpine -- python3 -m http.server 8000; ask web :8000/
  gives: Directory listing for /
python has pip:
  run: once python -- pip --version
  gives: ^pip \d.*exit 0
node prints its version:
  run: once node -- node -v
  gives: ^v\d+\.\d+.*exit 0
node takes options as arguments, as its own user:
  run: once node:20-alpine --overrides='{"spec":{"securityContext":{"runAsUser":1000}}}' -- -p 'require("os").userInfo().username'
  gives: ^node\nexit 0
php runs a line:
  run: once php:8.3-cli -- php -r 'echo 6 * 7, "\n";'
  gives: ^42\nexit 0
php serves a page with Apache:
  run: |
    up web php:8.2-apache
    kubectl exec web -- sh -c 'echo "<?php echo 6 * 7; ?>" > /var/www/html/index.php'
    ask web /
  gives: ^42$
ruby runs a line:
  run: |
    once ruby:3.3 -- ruby -rjson -e 'puts({a: 1}.to_json)'
  gives: '^\{"a":1\}\nexit 0'
java starts:
  run: once eclipse-temurin:21-jre -- java -version
  gives: openjdk version.*exit 0
a Go program is built in two stages:
  run: |
    echo 'package main; import "os"; func main() { println("id", os.Getenv("ID")) }' > main.go
    printf 'FROM golang:1.24-alpine AS build\nCOPY main.go /src/\nRUN go build -o /app /src/main.go\nFROM alpine\nCOPY --from=build /app /\nENV ID=7\nCMD ["/app"]\n' > Dockerfile
    podman build -q -t two-stages . && podman run --rm two-stages
  gives: ^id 7$
