mkdir -p ingress-tls-and-rewrite
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 365 \
  -subj "/OU=${{ unit }}/CN=${{ host }}" -addext "subjectAltName=DNS:${{ host }}" \
  -keyout ingress-tls-and-rewrite/site.key -out ingress-tls-and-rewrite/site.crt
