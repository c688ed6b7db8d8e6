mkdir -p ~/secret-three-types
cd ~/secret-three-types
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 365 -set_serial ${{ serial }} \
  -subj /CN=${{ app }}.${{ ns }}.test -keyout site.key -out site.crt
