# HTTPS, and why it could not be had.

flag-serve-domain = Serve HTTPS at this name, with a certificate from Let's Encrypt, whose terms this accepts
flag-serve-acme-directory = Get the certificate from this authority instead
flag-serve-certificate = Serve HTTPS with this certificate and its chain, in PEM
flag-serve-key = The certificate's private key, in PEM
flag-serve-listen = Listen only on this address
flag-serve-teachers-over-http = Let teachers sign in from other devices without HTTPS, where their passwords can be read

serve-not-a-domain = “{ $name }” is not a domain name. Give only the name, such as sums.school.example. One in other letters needs its xn-- form.
serve-not-a-directory = “{ $url }” cannot be an authority's directory. Give an address that starts with https://
serve-port-forbidden = This user may not listen on port { $port }. On Linux, run “sudo setcap cap_net_bind_service=+ep” on the program, or choose a port above 1023 with --port.
serve-not-our-address = The address given to --listen is not one of this computer's.
serve-no-redirect = Port 80 cannot be had ({ $cause }), so an address that is typed without https:// will not open.
serve-certificate-not-shared = Only this computer can reach it. For other devices, add --share or --domain NAME.
serve-teachers-only-here = So teachers sign in only on this computer, since their passwords open every child's data. For other devices, use HTTPS with --domain or --certificate, or take the risk with --teachers-over-http.
serve-teachers-in-the-clear = This is plain HTTP, and teachers may sign in over it. Others on the network could read their passwords, and then every child's data.
web-plain-http = Teachers sign in only on the computer that runs sumdeck. This connection is not encrypted, so others on the network could read your password and then every child's data. Ask whoever runs sumdeck to turn on HTTPS.

https-got = Got a certificate for { $name } on { $day }. It will be renewed by itself.
https-again = { $minutes ->
    [one] sumdeck will try again in a minute.
   *[other] sumdeck will try again in { $minutes } minutes, or at once if you restart it.
}
https-not-reached = No certificate: the authority could not reach this server at { $name }. Check that the name has this server's address, and that port 443 is open to the internet, with no proxy in between. It said: { $cause }.
https-refused = No certificate: the authority refused one for { $name }. Check that it is a public name, with a DNS record. It said: { $cause }.
https-too-often = No certificate: the authority has been asked too often about { $name }. Keep the data folder between starts, so that its certificate is used again. It said: { $cause }.
https-no-authority = No certificate: the authority at { $url } did not answer as one should. Check that address, and that this server can reach the internet. The cause was: { $cause }.
https-not-kept = The certificate could not be saved or read back in the data folder: { $cause }.
https-not-a-certificate = { $path } has no certificate that can be used. It needs one in PEM, which starts with “-----BEGIN CERTIFICATE-----”, and then its chain.
https-not-a-key = { $path } has no private key that can be used. It needs one in PEM with no password: “openssl pkey -in OLD -out NEW” makes that.
https-other-key = { $key } is not the key of the first certificate in { $path }. Give the key that it was made with, and put the server's own certificate first.
https-other-name = The certificate in { $path } is not for { $name }. Give --domain a name that it is for.
https-expired = The certificate in { $path } ran out on { $day }. Renew it.
