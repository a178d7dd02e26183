	.att_syntax
	.text
	.p2align	5
	.global	q214_round
	.global	q214_encode
	.global	q214_decode
	.global	q214_noise
	.global	q214_inner_product
	.global	q214_inverse_ntt
	.global	q214_ntt
	.global	q214_add
	.type	q214_round, %function
q214_round:
	movq	%rsp, %r10
	leaq	-2048(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	movq	$0, %rax
	jmp 	Lq214_round$3
Lq214_round$4:
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	vpmovzxdq	(%rsi,%rcx), %ymm5
	vpmovzxdq	32(%rsi,%rcx), %ymm6
	vpmovzxdq	64(%rsi,%rcx), %ymm7
	vpmovzxdq	96(%rsi,%rcx), %ymm8
	vpmovzxdq	128(%rsi,%rcx), %ymm0
	vpmovzxdq	160(%rsi,%rcx), %ymm1
	vpmovzxdq	192(%rsi,%rcx), %ymm2
	vpmovzxdq	224(%rsi,%rcx), %ymm3
	leaq	glob_data + 25856(%rip), %rdx
	vpxor	%ymm4, %ymm4, %ymm4
	vpaddq	(%rdx), %ymm5, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	32(%rdx), %ymm6, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	64(%rdx), %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	96(%rdx), %ymm8, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	128(%rdx), %ymm0, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	160(%rdx), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	192(%rdx), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	224(%rdx), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	leaq	glob_data + 25600(%rip), %rdx
	vpxor	%ymm9, %ymm9, %ymm9
	vpaddq	(%rdx), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	32(%rdx), %ymm6, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	64(%rdx), %ymm7, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	96(%rdx), %ymm8, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	128(%rdx), %ymm0, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	160(%rdx), %ymm1, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	192(%rdx), %ymm2, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	224(%rdx), %ymm3, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm0
	vpsubq	%ymm0, %ymm4, %ymm4
	vmovdqu	%ymm4, (%rsp,%rax,8)
	addq	$4, %rax
Lq214_round$3:
	cmpq	$256, %rax
	jb  	Lq214_round$4
	movq	$0, %rax
	jmp 	Lq214_round$1
Lq214_round$2:
	imulq	$8, %rax, %rcx
	movq	%rsp, %rdx
	movq	$0, %rsi
	movq	(%rdx,%rcx,8), %r8
	shlq	$0, %r8
	addq	%r8, %rsi
	movq	8(%rdx,%rcx,8), %r8
	shlq	$1, %r8
	addq	%r8, %rsi
	movq	16(%rdx,%rcx,8), %r8
	shlq	$2, %r8
	addq	%r8, %rsi
	movq	24(%rdx,%rcx,8), %r8
	shlq	$3, %r8
	addq	%r8, %rsi
	movq	32(%rdx,%rcx,8), %r8
	shlq	$4, %r8
	addq	%r8, %rsi
	movq	40(%rdx,%rcx,8), %r8
	shlq	$5, %r8
	addq	%r8, %rsi
	movq	48(%rdx,%rcx,8), %r8
	shlq	$6, %r8
	addq	%r8, %rsi
	movq	56(%rdx,%rcx,8), %r8
	shlq	$7, %r8
	addq	%r8, %rsi
	movb	%sil, (%rdi,%rax)
	incq	%rax
Lq214_round$1:
	cmpq	$32, %rax
	jb  	Lq214_round$2
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$2048, %rsp
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_encode, %function
q214_encode:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	jmp 	Lq214_encode$1
Lq214_encode$2:
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	imulq	$27, %rax, %rdx
	movq	$0, %r8
	movl	(%rsi,%rcx), %r9d
	shlq	$0, %r9
	addq	%r9, %r8
	movl	32(%rsi,%rcx), %r9d
	shlq	$27, %r9
	addq	%r9, %r8
	movl	64(%rsi,%rcx), %r9d
	shlq	$54, %r9
	addq	%r9, %r8
	movq	%r8, (%rdi,%rdx)
	movq	$0, %r8
	movl	64(%rsi,%rcx), %r9d
	shrq	$10, %r9
	addq	%r9, %r8
	movl	96(%rsi,%rcx), %r9d
	shlq	$17, %r9
	addq	%r9, %r8
	movl	128(%rsi,%rcx), %r9d
	shlq	$44, %r9
	addq	%r9, %r8
	movq	%r8, 8(%rdi,%rdx)
	movq	$0, %r8
	movl	128(%rsi,%rcx), %r9d
	shrq	$20, %r9
	addq	%r9, %r8
	movl	160(%rsi,%rcx), %r9d
	shlq	$7, %r9
	addq	%r9, %r8
	movl	192(%rsi,%rcx), %r9d
	shlq	$34, %r9
	addq	%r9, %r8
	movl	224(%rsi,%rcx), %r9d
	shlq	$61, %r9
	addq	%r9, %r8
	movq	%r8, 16(%rdi,%rdx)
	movq	$0, %r8
	movl	160(%rsi,%rcx), %r9d
	shrq	$17, %r9
	addq	%r9, %r8
	movl	192(%rsi,%rcx), %r9d
	shlq	$10, %r9
	addq	%r9, %r8
	movl	224(%rsi,%rcx), %r9d
	shlq	$37, %r9
	addq	%r9, %r8
	movq	%r8, 19(%rdi,%rdx)
	incq	%rax
Lq214_encode$1:
	cmpq	$256, %rax
	jb  	Lq214_encode$2
	ret
	.type	q214_decode, %function
q214_decode:
	movq	%rsp, %r10
	leaq	-32(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vpxor	%ymm0, %ymm0, %ymm0
	movq	$0, %rax
	jmp 	Lq214_decode$1
Lq214_decode$2:
	imulq	$27, %rax, %rcx
	vpbroadcastq	(%rsi,%rcx), %ymm1
	vpbroadcastq	27(%rsi,%rcx), %ymm2
	vpblendd	$12, %ymm2, %ymm1, %ymm1
	vpbroadcastq	54(%rsi,%rcx), %ymm2
	vpblendd	$48, %ymm2, %ymm1, %ymm1
	vpbroadcastq	81(%rsi,%rcx), %ymm2
	vpblendd	$192, %ymm2, %ymm1, %ymm1
	vpsrlq	$0, %ymm1, %ymm1
	vpand	glob_data + 25568(%rip), %ymm1, %ymm5
	vpbroadcastq	3(%rsi,%rcx), %ymm1
	vpbroadcastq	30(%rsi,%rcx), %ymm2
	vpblendd	$12, %ymm2, %ymm1, %ymm1
	vpbroadcastq	57(%rsi,%rcx), %ymm2
	vpblendd	$48, %ymm2, %ymm1, %ymm1
	vpbroadcastq	84(%rsi,%rcx), %ymm2
	vpblendd	$192, %ymm2, %ymm1, %ymm1
	vpsrlq	$3, %ymm1, %ymm1
	vpand	glob_data + 25568(%rip), %ymm1, %ymm6
	vpbroadcastq	6(%rsi,%rcx), %ymm1
	vpbroadcastq	33(%rsi,%rcx), %ymm2
	vpblendd	$12, %ymm2, %ymm1, %ymm1
	vpbroadcastq	60(%rsi,%rcx), %ymm2
	vpblendd	$48, %ymm2, %ymm1, %ymm1
	vpbroadcastq	87(%rsi,%rcx), %ymm2
	vpblendd	$192, %ymm2, %ymm1, %ymm1
	vpsrlq	$6, %ymm1, %ymm1
	vpand	glob_data + 25568(%rip), %ymm1, %ymm7
	vpbroadcastq	10(%rsi,%rcx), %ymm1
	vpbroadcastq	37(%rsi,%rcx), %ymm2
	vpblendd	$12, %ymm2, %ymm1, %ymm1
	vpbroadcastq	64(%rsi,%rcx), %ymm2
	vpblendd	$48, %ymm2, %ymm1, %ymm1
	vpbroadcastq	91(%rsi,%rcx), %ymm2
	vpblendd	$192, %ymm2, %ymm1, %ymm1
	vpsrlq	$1, %ymm1, %ymm1
	vpand	glob_data + 25568(%rip), %ymm1, %ymm8
	vpbroadcastq	13(%rsi,%rcx), %ymm1
	vpbroadcastq	40(%rsi,%rcx), %ymm2
	vpblendd	$12, %ymm2, %ymm1, %ymm1
	vpbroadcastq	67(%rsi,%rcx), %ymm2
	vpblendd	$48, %ymm2, %ymm1, %ymm1
	vpbroadcastq	94(%rsi,%rcx), %ymm2
	vpblendd	$192, %ymm2, %ymm1, %ymm1
	vpsrlq	$4, %ymm1, %ymm1
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpbroadcastq	16(%rsi,%rcx), %ymm2
	vpbroadcastq	43(%rsi,%rcx), %ymm3
	vpblendd	$12, %ymm3, %ymm2, %ymm2
	vpbroadcastq	70(%rsi,%rcx), %ymm3
	vpblendd	$48, %ymm3, %ymm2, %ymm2
	vpbroadcastq	97(%rsi,%rcx), %ymm3
	vpblendd	$192, %ymm3, %ymm2, %ymm2
	vpsrlq	$7, %ymm2, %ymm2
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpbroadcastq	19(%rsi,%rcx), %ymm3
	vpbroadcastq	46(%rsi,%rcx), %ymm4
	vpblendd	$12, %ymm4, %ymm3, %ymm3
	vpbroadcastq	73(%rsi,%rcx), %ymm4
	vpblendd	$48, %ymm4, %ymm3, %ymm3
	vpbroadcastq	100(%rsi,%rcx), %ymm4
	vpblendd	$192, %ymm4, %ymm3, %ymm3
	vpsrlq	$10, %ymm3, %ymm3
	vpand	glob_data + 25568(%rip), %ymm3, %ymm3
	vpbroadcastq	19(%rsi,%rcx), %ymm4
	vpbroadcastq	46(%rsi,%rcx), %ymm9
	vpblendd	$12, %ymm9, %ymm4, %ymm4
	vpbroadcastq	73(%rsi,%rcx), %ymm9
	vpblendd	$48, %ymm9, %ymm4, %ymm4
	vpbroadcastq	100(%rsi,%rcx), %ymm9
	vpblendd	$192, %ymm9, %ymm4, %ymm4
	vpsrlq	$37, %ymm4, %ymm4
	vpand	glob_data + 25568(%rip), %ymm4, %ymm4
	leaq	glob_data + 26112(%rip), %rdx
	vpxor	%ymm9, %ymm9, %ymm9
	vpaddq	(%rdx), %ymm5, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	32(%rdx), %ymm6, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	64(%rdx), %ymm7, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	96(%rdx), %ymm8, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	128(%rdx), %ymm1, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	160(%rdx), %ymm2, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	192(%rdx), %ymm3, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	224(%rdx), %ymm4, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$27, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rdi,%rcx)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rdi,%rcx)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rdi,%rcx)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rdi,%rcx)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rdi,%rcx)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rdi,%rcx)
	vpermd	%ymm4, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rdi,%rcx)
	addq	$4, %rax
Lq214_decode$1:
	cmpq	$256, %rax
	jb  	Lq214_decode$2
	vmovdqu	%ymm0, (%rsp)
	movq	(%rsp), %rax
	addq	8(%rsp), %rax
	addq	16(%rsp), %rax
	addq	24(%rsp), %rax
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$32, %rsp
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_noise, %function
q214_noise:
	movq	%rsp, %r10
	leaq	-8(%rsp), %rsp
	andq	$-8, %rsp
	lfence
	movq	$0, %rax
	movq	$0, %rax
	jmp 	Lq214_noise$1
Lq214_noise$2:
	movb	(%rsi,%rax), %cl
	movzbq	%cl, %rcx
	movq	%rcx, (%rsp)
	vpbroadcastq	(%rsp), %ymm0
	vpmuludq	glob_data + 32(%rip), %ymm0, %ymm0
	vpsrlq	$6, %ymm0, %ymm1
	vpand	glob_data + 0(%rip), %ymm1, %ymm1
	vpsrlq	$7, %ymm0, %ymm0
	vpand	glob_data + 0(%rip), %ymm0, %ymm0
	vpmuludq	%ymm0, %ymm1, %ymm2
	vpsubq	%ymm2, %ymm1, %ymm4
	vpsubq	%ymm2, %ymm0, %ymm0
	vpmuludq	glob_data + 26624(%rip), %ymm0, %ymm5
	vpmuludq	glob_data + 26656(%rip), %ymm0, %ymm6
	vpmuludq	glob_data + 26688(%rip), %ymm0, %ymm7
	vpmuludq	glob_data + 26720(%rip), %ymm0, %ymm8
	vpmuludq	glob_data + 26752(%rip), %ymm0, %ymm9
	vpmuludq	glob_data + 26784(%rip), %ymm0, %ymm1
	vpmuludq	glob_data + 26816(%rip), %ymm0, %ymm2
	vpmuludq	glob_data + 26848(%rip), %ymm0, %ymm3
	vpaddq	%ymm4, %ymm5, %ymm5
	imulq	$4, %rax, %rcx
	movq	%rcx, %rdx
	shrq	$3, %rdx
	imulq	$256, %rdx, %rdx
	andq	$7, %rcx
	leaq	(%rdx,%rcx,4), %rcx
	vmovdqu	glob_data + 25408(%rip), %ymm0
	vpermd	%ymm5, %ymm0, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	vpermd	%ymm6, %ymm0, %ymm5
	vmovdqu	%xmm5, 32(%rdi,%rcx)
	vpermd	%ymm7, %ymm0, %ymm5
	vmovdqu	%xmm5, 64(%rdi,%rcx)
	vpermd	%ymm8, %ymm0, %ymm5
	vmovdqu	%xmm5, 96(%rdi,%rcx)
	vpermd	%ymm9, %ymm0, %ymm5
	vmovdqu	%xmm5, 128(%rdi,%rcx)
	vpermd	%ymm1, %ymm0, %ymm5
	vmovdqu	%xmm5, 160(%rdi,%rcx)
	vpermd	%ymm2, %ymm0, %ymm5
	vmovdqu	%xmm5, 192(%rdi,%rcx)
	vpermd	%ymm3, %ymm0, %ymm5
	vmovdqu	%xmm5, 224(%rdi,%rcx)
	incq	%rax
Lq214_noise$1:
	cmpq	$64, %rax
	jb  	Lq214_noise$2
	movq	%r10, %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$8, %rsp
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_inner_product, %function
q214_inner_product:
	movq	%rsp, %rax
	leaq	-18784(%rsp), %rsp
	andq	$-32, %rsp
	movq	%rax, 18752(%rsp)
	lfence
	movq	$0, %rax
	leaq	glob_data + 320(%rip), %rax
	movq	$0, %rcx
	jmp 	Lq214_inner_product$2
Lq214_inner_product$3:
	movq	%rcx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	movq	%rcx, %r9
	andq	$7, %r9
	leaq	(%r8,%r9,4), %r8
	movq	$0, %r9
	jmp 	Lq214_inner_product$24
Lq214_inner_product$25:
	vmovdqu	(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2368(%rsp,%r9)
	vmovdqu	32(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2400(%rsp,%r9)
	vmovdqu	64(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2432(%rsp,%r9)
	vmovdqu	96(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2464(%rsp,%r9)
	vmovdqu	128(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2496(%rsp,%r9)
	vmovdqu	160(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2528(%rsp,%r9)
	vmovdqu	192(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2560(%rsp,%r9)
	vmovdqu	224(%rsi,%r8), %ymm5
	vmovdqu	%ymm5, 2592(%rsp,%r9)
	addq	$8192, %r8
	addq	$256, %r9
Lq214_inner_product$24:
	cmpq	$8192, %r9
	jb  	Lq214_inner_product$25
	movq	%rcx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	movq	%rcx, %r9
	andq	$7, %r9
	leaq	(%r8,%r9,4), %r8
	movq	$0, %r9
	jmp 	Lq214_inner_product$22
Lq214_inner_product$23:
	vmovdqu	(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10560(%rsp,%r9)
	vmovdqu	32(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10592(%rsp,%r9)
	vmovdqu	64(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10624(%rsp,%r9)
	vmovdqu	96(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10656(%rsp,%r9)
	vmovdqu	128(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10688(%rsp,%r9)
	vmovdqu	160(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10720(%rsp,%r9)
	vmovdqu	192(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10752(%rsp,%r9)
	vmovdqu	224(%rdx,%r8), %ymm5
	vmovdqu	%ymm5, 10784(%rsp,%r9)
	addq	$8192, %r8
	addq	$256, %r9
Lq214_inner_product$22:
	cmpq	$8192, %r9
	jb  	Lq214_inner_product$23
	movq	%rcx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	movq	%rcx, %r9
	andq	$7, %r9
	leaq	(%r8,%r9,4), %r8
	leaq	(%rax,%r8), %r8
	leaq	2368(%rsp), %r9
	leaq	10560(%rsp), %r10
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$20
Lq214_inner_product$21:
	vmovdqu	(%r9,%r11), %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$20:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$21
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	%ymm13, 32(%rsp)
	vmovdqu	%ymm14, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm3, 160(%rsp)
	vmovdqu	%ymm4, 192(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$18
Lq214_inner_product$19:
	vmovdqu	128(%r9,%r11), %ymm5
	vmovdqu	160(%r9,%r11), %ymm6
	vmovdqu	192(%r9,%r11), %ymm7
	vmovdqu	224(%r9,%r11), %ymm8
	vmovdqu	128(%r10,%r11), %ymm9
	vmovdqu	160(%r10,%r11), %ymm10
	vmovdqu	192(%r10,%r11), %ymm11
	vmovdqu	224(%r10,%r11), %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$18:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$19
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	%ymm13, 256(%rsp)
	vmovdqu	%ymm14, 288(%rsp)
	vmovdqu	%ymm1, 320(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm3, 384(%rsp)
	vmovdqu	%ymm4, 416(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$16
Lq214_inner_product$17:
	vmovdqu	(%r9,%r11), %ymm5
	vpaddq	128(%r9,%r11), %ymm5, %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vpaddq	160(%r9,%r11), %ymm6, %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vpaddq	192(%r9,%r11), %ymm7, %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vpaddq	224(%r9,%r11), %ymm8, %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vpaddq	128(%r10,%r11), %ymm9, %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vpaddq	160(%r10,%r11), %ymm10, %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vpaddq	192(%r10,%r11), %ymm11, %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpaddq	224(%r10,%r11), %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$16:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$17
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	%ymm13, 480(%rsp)
	vmovdqu	%ymm14, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm3, 608(%rsp)
	vmovdqu	%ymm4, 640(%rsp)
	vmovdqu	(%rsp), %ymm5
	vmovdqu	%ymm5, 928(%rsp)
	vmovdqu	32(%rsp), %ymm5
	vmovdqu	%ymm5, 960(%rsp)
	vmovdqu	64(%rsp), %ymm5
	vmovdqu	%ymm5, 992(%rsp)
	vmovdqu	96(%rsp), %ymm5
	vmovdqu	%ymm5, 1024(%rsp)
	vmovdqu	128(%rsp), %ymm5
	vpaddq	448(%rsp), %ymm5, %ymm5
	vpsubq	(%rsp), %ymm5, %ymm5
	vpsubq	224(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1056(%rsp)
	vmovdqu	160(%rsp), %ymm5
	vpaddq	480(%rsp), %ymm5, %ymm5
	vpsubq	32(%rsp), %ymm5, %ymm5
	vpsubq	256(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1088(%rsp)
	vmovdqu	192(%rsp), %ymm5
	vpaddq	512(%rsp), %ymm5, %ymm5
	vpsubq	64(%rsp), %ymm5, %ymm5
	vpsubq	288(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1120(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpaddq	544(%rsp), %ymm5, %ymm5
	vpsubq	96(%rsp), %ymm5, %ymm5
	vpsubq	320(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1152(%rsp)
	vmovdqu	224(%rsp), %ymm5
	vpaddq	576(%rsp), %ymm5, %ymm5
	vpsubq	128(%rsp), %ymm5, %ymm5
	vpsubq	352(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1184(%rsp)
	vmovdqu	256(%rsp), %ymm5
	vpaddq	608(%rsp), %ymm5, %ymm5
	vpsubq	160(%rsp), %ymm5, %ymm5
	vpsubq	384(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1216(%rsp)
	vmovdqu	288(%rsp), %ymm5
	vpaddq	640(%rsp), %ymm5, %ymm5
	vpsubq	192(%rsp), %ymm5, %ymm5
	vpsubq	416(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1248(%rsp)
	vmovdqu	320(%rsp), %ymm5
	vmovdqu	%ymm5, 1280(%rsp)
	vmovdqu	352(%rsp), %ymm5
	vmovdqu	%ymm5, 1312(%rsp)
	vmovdqu	384(%rsp), %ymm5
	vmovdqu	%ymm5, 1344(%rsp)
	vmovdqu	416(%rsp), %ymm5
	vmovdqu	%ymm5, 1376(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$14
Lq214_inner_product$15:
	vmovdqu	(%r9,%r11), %ymm5
	vpsrlq	$32, %ymm5, %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vpsrlq	$32, %ymm7, %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vpsrlq	$32, %ymm8, %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vpsrlq	$32, %ymm10, %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vpsrlq	$32, %ymm11, %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpsrlq	$32, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$14:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$15
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	%ymm13, 256(%rsp)
	vmovdqu	%ymm14, 288(%rsp)
	vmovdqu	%ymm1, 320(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm3, 384(%rsp)
	vmovdqu	%ymm4, 416(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$12
Lq214_inner_product$13:
	vmovdqu	128(%r9,%r11), %ymm5
	vpsrlq	$32, %ymm5, %ymm5
	vmovdqu	160(%r9,%r11), %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vmovdqu	192(%r9,%r11), %ymm7
	vpsrlq	$32, %ymm7, %ymm7
	vmovdqu	224(%r9,%r11), %ymm8
	vpsrlq	$32, %ymm8, %ymm8
	vmovdqu	128(%r10,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vmovdqu	160(%r10,%r11), %ymm10
	vpsrlq	$32, %ymm10, %ymm10
	vmovdqu	192(%r10,%r11), %ymm11
	vpsrlq	$32, %ymm11, %ymm11
	vmovdqu	224(%r10,%r11), %ymm12
	vpsrlq	$32, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$12:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$13
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	%ymm13, 32(%rsp)
	vmovdqu	%ymm14, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm3, 160(%rsp)
	vmovdqu	%ymm4, 192(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$10
Lq214_inner_product$11:
	vmovdqu	(%r9,%r11), %ymm5
	vpaddq	128(%r9,%r11), %ymm5, %ymm5
	vpsrlq	$32, %ymm5, %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vpaddq	160(%r9,%r11), %ymm6, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vpaddq	192(%r9,%r11), %ymm7, %ymm7
	vpsrlq	$32, %ymm7, %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vpaddq	224(%r9,%r11), %ymm8, %ymm8
	vpsrlq	$32, %ymm8, %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vpaddq	128(%r10,%r11), %ymm9, %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vpaddq	160(%r10,%r11), %ymm10, %ymm10
	vpsrlq	$32, %ymm10, %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vpaddq	192(%r10,%r11), %ymm11, %ymm11
	vpsrlq	$32, %ymm11, %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpaddq	224(%r10,%r11), %ymm12, %ymm12
	vpsrlq	$32, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$10:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$11
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	%ymm13, 480(%rsp)
	vmovdqu	%ymm14, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm3, 608(%rsp)
	vmovdqu	%ymm4, 640(%rsp)
	vmovdqu	224(%rsp), %ymm5
	vmovdqu	%ymm5, 1408(%rsp)
	vmovdqu	256(%rsp), %ymm5
	vmovdqu	%ymm5, 1440(%rsp)
	vmovdqu	288(%rsp), %ymm5
	vmovdqu	%ymm5, 1472(%rsp)
	vmovdqu	320(%rsp), %ymm5
	vmovdqu	%ymm5, 1504(%rsp)
	vmovdqu	352(%rsp), %ymm5
	vpaddq	448(%rsp), %ymm5, %ymm5
	vpsubq	224(%rsp), %ymm5, %ymm5
	vpsubq	(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1536(%rsp)
	vmovdqu	384(%rsp), %ymm5
	vpaddq	480(%rsp), %ymm5, %ymm5
	vpsubq	256(%rsp), %ymm5, %ymm5
	vpsubq	32(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1568(%rsp)
	vmovdqu	416(%rsp), %ymm5
	vpaddq	512(%rsp), %ymm5, %ymm5
	vpsubq	288(%rsp), %ymm5, %ymm5
	vpsubq	64(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1600(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpaddq	544(%rsp), %ymm5, %ymm5
	vpsubq	320(%rsp), %ymm5, %ymm5
	vpsubq	96(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1632(%rsp)
	vmovdqu	(%rsp), %ymm5
	vpaddq	576(%rsp), %ymm5, %ymm5
	vpsubq	352(%rsp), %ymm5, %ymm5
	vpsubq	128(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1664(%rsp)
	vmovdqu	32(%rsp), %ymm5
	vpaddq	608(%rsp), %ymm5, %ymm5
	vpsubq	384(%rsp), %ymm5, %ymm5
	vpsubq	160(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1696(%rsp)
	vmovdqu	64(%rsp), %ymm5
	vpaddq	640(%rsp), %ymm5, %ymm5
	vpsubq	416(%rsp), %ymm5, %ymm5
	vpsubq	192(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1728(%rsp)
	vmovdqu	96(%rsp), %ymm5
	vmovdqu	%ymm5, 1760(%rsp)
	vmovdqu	128(%rsp), %ymm5
	vmovdqu	%ymm5, 1792(%rsp)
	vmovdqu	160(%rsp), %ymm5
	vmovdqu	%ymm5, 1824(%rsp)
	vmovdqu	192(%rsp), %ymm5
	vmovdqu	%ymm5, 1856(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$8
Lq214_inner_product$9:
	vmovdqu	(%r9,%r11), %ymm5
	vpsrlq	$32, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vpsrlq	$32, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vpsrlq	$32, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vpsrlq	$32, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vpsrlq	$32, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vpsrlq	$32, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpsrlq	$32, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$8:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$9
	vmovdqu	%ymm0, (%rsp)
	vmovdqu	%ymm13, 32(%rsp)
	vmovdqu	%ymm14, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm3, 160(%rsp)
	vmovdqu	%ymm4, 192(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$6
Lq214_inner_product$7:
	vmovdqu	128(%r9,%r11), %ymm5
	vpsrlq	$32, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	160(%r9,%r11), %ymm6
	vpsrlq	$32, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	192(%r9,%r11), %ymm7
	vpsrlq	$32, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	224(%r9,%r11), %ymm8
	vpsrlq	$32, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	128(%r10,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	160(%r10,%r11), %ymm10
	vpsrlq	$32, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	192(%r10,%r11), %ymm11
	vpsrlq	$32, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	224(%r10,%r11), %ymm12
	vpsrlq	$32, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$6:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$7
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	%ymm13, 256(%rsp)
	vmovdqu	%ymm14, 288(%rsp)
	vmovdqu	%ymm1, 320(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm3, 384(%rsp)
	vmovdqu	%ymm4, 416(%rsp)
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	movq	$0, %r11
	jmp 	Lq214_inner_product$4
Lq214_inner_product$5:
	vmovdqu	(%r9,%r11), %ymm5
	vpaddq	128(%r9,%r11), %ymm5, %ymm5
	vpsrlq	$32, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	32(%r9,%r11), %ymm6
	vpaddq	160(%r9,%r11), %ymm6, %ymm6
	vpsrlq	$32, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	64(%r9,%r11), %ymm7
	vpaddq	192(%r9,%r11), %ymm7, %ymm7
	vpsrlq	$32, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	96(%r9,%r11), %ymm8
	vpaddq	224(%r9,%r11), %ymm8, %ymm8
	vpsrlq	$32, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	(%r10,%r11), %ymm9
	vpaddq	128(%r10,%r11), %ymm9, %ymm9
	vpsrlq	$32, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	32(%r10,%r11), %ymm10
	vpaddq	160(%r10,%r11), %ymm10, %ymm10
	vpsrlq	$32, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	64(%r10,%r11), %ymm11
	vpaddq	192(%r10,%r11), %ymm11, %ymm11
	vpsrlq	$32, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	96(%r10,%r11), %ymm12
	vpaddq	224(%r10,%r11), %ymm12, %ymm12
	vpsrlq	$32, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm10, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	addq	$256, %r11
Lq214_inner_product$4:
	cmpq	$8192, %r11
	jb  	Lq214_inner_product$5
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	%ymm13, 480(%rsp)
	vmovdqu	%ymm14, 512(%rsp)
	vmovdqu	%ymm1, 544(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm3, 608(%rsp)
	vmovdqu	%ymm4, 640(%rsp)
	vmovdqu	(%rsp), %ymm5
	vmovdqu	%ymm5, 1888(%rsp)
	vmovdqu	32(%rsp), %ymm5
	vmovdqu	%ymm5, 1920(%rsp)
	vmovdqu	64(%rsp), %ymm5
	vmovdqu	%ymm5, 1952(%rsp)
	vmovdqu	96(%rsp), %ymm5
	vmovdqu	%ymm5, 1984(%rsp)
	vmovdqu	128(%rsp), %ymm5
	vpaddq	448(%rsp), %ymm5, %ymm5
	vpsubq	(%rsp), %ymm5, %ymm5
	vpsubq	224(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2016(%rsp)
	vmovdqu	160(%rsp), %ymm5
	vpaddq	480(%rsp), %ymm5, %ymm5
	vpsubq	32(%rsp), %ymm5, %ymm5
	vpsubq	256(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2048(%rsp)
	vmovdqu	192(%rsp), %ymm5
	vpaddq	512(%rsp), %ymm5, %ymm5
	vpsubq	64(%rsp), %ymm5, %ymm5
	vpsubq	288(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2080(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpaddq	544(%rsp), %ymm5, %ymm5
	vpsubq	96(%rsp), %ymm5, %ymm5
	vpsubq	320(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2112(%rsp)
	vmovdqu	224(%rsp), %ymm5
	vpaddq	576(%rsp), %ymm5, %ymm5
	vpsubq	128(%rsp), %ymm5, %ymm5
	vpsubq	352(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2144(%rsp)
	vmovdqu	256(%rsp), %ymm5
	vpaddq	608(%rsp), %ymm5, %ymm5
	vpsubq	160(%rsp), %ymm5, %ymm5
	vpsubq	384(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2176(%rsp)
	vmovdqu	288(%rsp), %ymm5
	vpaddq	640(%rsp), %ymm5, %ymm5
	vpsubq	192(%rsp), %ymm5, %ymm5
	vpsubq	416(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2208(%rsp)
	vmovdqu	320(%rsp), %ymm5
	vmovdqu	%ymm5, 2240(%rsp)
	vmovdqu	352(%rsp), %ymm5
	vmovdqu	%ymm5, 2272(%rsp)
	vmovdqu	384(%rsp), %ymm5
	vmovdqu	%ymm5, 2304(%rsp)
	vmovdqu	416(%rsp), %ymm5
	vmovdqu	%ymm5, 2336(%rsp)
	vmovdqu	1888(%rsp), %ymm5
	vpsubq	928(%rsp), %ymm5, %ymm5
	vpsubq	1408(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1888(%rsp)
	vmovdqu	1920(%rsp), %ymm5
	vpsubq	960(%rsp), %ymm5, %ymm5
	vpsubq	1440(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1920(%rsp)
	vmovdqu	1952(%rsp), %ymm5
	vpsubq	992(%rsp), %ymm5, %ymm5
	vpsubq	1472(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1952(%rsp)
	vmovdqu	1984(%rsp), %ymm5
	vpsubq	1024(%rsp), %ymm5, %ymm5
	vpsubq	1504(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 1984(%rsp)
	vmovdqu	2016(%rsp), %ymm5
	vpsubq	1056(%rsp), %ymm5, %ymm5
	vpsubq	1536(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2016(%rsp)
	vmovdqu	2048(%rsp), %ymm5
	vpsubq	1088(%rsp), %ymm5, %ymm5
	vpsubq	1568(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2048(%rsp)
	vmovdqu	2080(%rsp), %ymm5
	vpsubq	1120(%rsp), %ymm5, %ymm5
	vpsubq	1600(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2080(%rsp)
	vmovdqu	2112(%rsp), %ymm5
	vpsubq	1152(%rsp), %ymm5, %ymm5
	vpsubq	1632(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2112(%rsp)
	vmovdqu	2144(%rsp), %ymm5
	vpsubq	1184(%rsp), %ymm5, %ymm5
	vpsubq	1664(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2144(%rsp)
	vmovdqu	2176(%rsp), %ymm5
	vpsubq	1216(%rsp), %ymm5, %ymm5
	vpsubq	1696(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2176(%rsp)
	vmovdqu	2208(%rsp), %ymm5
	vpsubq	1248(%rsp), %ymm5, %ymm5
	vpsubq	1728(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2208(%rsp)
	vmovdqu	2240(%rsp), %ymm5
	vpsubq	1280(%rsp), %ymm5, %ymm5
	vpsubq	1760(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2240(%rsp)
	vmovdqu	2272(%rsp), %ymm5
	vpsubq	1312(%rsp), %ymm5, %ymm5
	vpsubq	1792(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2272(%rsp)
	vmovdqu	2304(%rsp), %ymm5
	vpsubq	1344(%rsp), %ymm5, %ymm5
	vpsubq	1824(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2304(%rsp)
	vmovdqu	2336(%rsp), %ymm5
	vpsubq	1376(%rsp), %ymm5, %ymm5
	vpsubq	1856(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm5, 2336(%rsp)
	leaq	1408(%rsp), %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1408(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1440(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1472(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1504(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1536(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	160(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1568(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	192(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	160(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 1600(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	224(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm5
	vpmuludq	192(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1632(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1664(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1696(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1728(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1760(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1792(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1824(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 1856(%rsp)
	leaq	1408(%rsp), %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vmovdqu	%ymm5, 672(%rsp)
	vmovdqu	%ymm6, 704(%rsp)
	vmovdqu	%ymm7, 736(%rsp)
	vmovdqu	%ymm8, 768(%rsp)
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	%ymm1, 832(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm3, 896(%rsp)
	leaq	928(%rsp), %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	leaq	672(%rsp), %r8
	vpaddq	(%r8), %ymm5, %ymm5
	vpaddq	32(%r8), %ymm6, %ymm6
	vpaddq	64(%r8), %ymm7, %ymm7
	vpaddq	96(%r8), %ymm8, %ymm8
	vpaddq	128(%r8), %ymm0, %ymm0
	vpaddq	160(%r8), %ymm1, %ymm1
	vpaddq	192(%r8), %ymm2, %ymm2
	vpaddq	224(%r8), %ymm3, %ymm3
	vmovdqu	%ymm5, 672(%rsp)
	vmovdqu	%ymm6, 704(%rsp)
	vmovdqu	%ymm7, 736(%rsp)
	vmovdqu	%ymm8, 768(%rsp)
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	%ymm1, 832(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm3, 896(%rsp)
	leaq	1888(%rsp), %r9
	vmovdqu	(%r9), %ymm0
	vmovdqu	256(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm1
	vmovdqu	288(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm2
	vmovdqu	320(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm3
	vmovdqu	352(%r9), %ymm4
	vpmuludq	glob_data + 25504(%rip), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpsrlq	$32, %ymm4, %ymm4
	vpmuludq	glob_data + 25472(%rip), %ymm4, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm4
	vmovdqu	384(%r9), %ymm5
	vpmuludq	glob_data + 25504(%rip), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpsrlq	$32, %ymm5, %ymm5
	vpmuludq	glob_data + 25472(%rip), %ymm5, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm5
	vmovdqu	416(%r9), %ymm6
	vpmuludq	glob_data + 25504(%rip), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm6, %ymm6
	vpmuludq	glob_data + 25472(%rip), %ymm6, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm6
	vmovdqu	448(%r9), %ymm7
	vpmuludq	glob_data + 25504(%rip), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm7, %ymm7
	vpmuludq	glob_data + 25472(%rip), %ymm7, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm7
	vpsrlq	$27, %ymm0, %ymm9
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm9, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm9
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm9
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm9, %ymm3, %ymm3
	vpsrlq	$27, %ymm3, %ymm9
	vpand	glob_data + 25568(%rip), %ymm3, %ymm3
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm9
	vpand	glob_data + 25568(%rip), %ymm4, %ymm4
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm9
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm9, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm9
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm9, %ymm7, %ymm7
	vpsrlq	$25, %ymm7, %ymm8
	vpand	glob_data + 25536(%rip), %ymm7, %ymm7
	vpsllq	$8, %ymm8, %ymm9
	vpsubq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm9
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm9, %ymm1, %ymm1
	leaq	672(%rsp), %r8
	movq	%rcx, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%rcx, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vpsllq	$32, %ymm0, %ymm8
	vpaddq	(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdi,%r11)
	vpsllq	$32, %ymm1, %ymm8
	vpaddq	32(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 32(%rdi,%r11)
	vpsllq	$32, %ymm2, %ymm8
	vpaddq	64(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 64(%rdi,%r11)
	vpsllq	$32, %ymm3, %ymm8
	vpaddq	96(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 96(%rdi,%r11)
	vpsllq	$32, %ymm4, %ymm8
	vpaddq	128(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 128(%rdi,%r11)
	vpsllq	$32, %ymm5, %ymm5
	vpaddq	160(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rdi,%r11)
	vpsllq	$32, %ymm6, %ymm5
	vpaddq	192(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rdi,%r11)
	vpsllq	$32, %ymm7, %ymm5
	vpaddq	224(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rdi,%r11)
	addq	$8, %rcx
Lq214_inner_product$2:
	cmpq	$256, %rcx
	jb  	Lq214_inner_product$3
	call	Lnormalize$1
Lq214_inner_product$1:
	movq	18752(%rsp), %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$18816, %rsp
	vmovdqu	%ymm2, 18784(%rsp)
	vmovdqu	%ymm2, 18752(%rsp)
	vmovdqu	%ymm2, 18720(%rsp)
	vmovdqu	%ymm2, 18688(%rsp)
	vmovdqu	%ymm2, 18656(%rsp)
	vmovdqu	%ymm2, 18624(%rsp)
	vmovdqu	%ymm2, 18592(%rsp)
	vmovdqu	%ymm2, 18560(%rsp)
	vmovdqu	%ymm2, 18528(%rsp)
	vmovdqu	%ymm2, 18496(%rsp)
	vmovdqu	%ymm2, 18464(%rsp)
	vmovdqu	%ymm2, 18432(%rsp)
	vmovdqu	%ymm2, 18400(%rsp)
	vmovdqu	%ymm2, 18368(%rsp)
	vmovdqu	%ymm2, 18336(%rsp)
	vmovdqu	%ymm2, 18304(%rsp)
	vmovdqu	%ymm2, 18272(%rsp)
	vmovdqu	%ymm2, 18240(%rsp)
	vmovdqu	%ymm2, 18208(%rsp)
	vmovdqu	%ymm2, 18176(%rsp)
	vmovdqu	%ymm2, 18144(%rsp)
	vmovdqu	%ymm2, 18112(%rsp)
	vmovdqu	%ymm2, 18080(%rsp)
	vmovdqu	%ymm2, 18048(%rsp)
	vmovdqu	%ymm2, 18016(%rsp)
	vmovdqu	%ymm2, 17984(%rsp)
	vmovdqu	%ymm2, 17952(%rsp)
	vmovdqu	%ymm2, 17920(%rsp)
	vmovdqu	%ymm2, 17888(%rsp)
	vmovdqu	%ymm2, 17856(%rsp)
	vmovdqu	%ymm2, 17824(%rsp)
	vmovdqu	%ymm2, 17792(%rsp)
	vmovdqu	%ymm2, 17760(%rsp)
	vmovdqu	%ymm2, 17728(%rsp)
	vmovdqu	%ymm2, 17696(%rsp)
	vmovdqu	%ymm2, 17664(%rsp)
	vmovdqu	%ymm2, 17632(%rsp)
	vmovdqu	%ymm2, 17600(%rsp)
	vmovdqu	%ymm2, 17568(%rsp)
	vmovdqu	%ymm2, 17536(%rsp)
	vmovdqu	%ymm2, 17504(%rsp)
	vmovdqu	%ymm2, 17472(%rsp)
	vmovdqu	%ymm2, 17440(%rsp)
	vmovdqu	%ymm2, 17408(%rsp)
	vmovdqu	%ymm2, 17376(%rsp)
	vmovdqu	%ymm2, 17344(%rsp)
	vmovdqu	%ymm2, 17312(%rsp)
	vmovdqu	%ymm2, 17280(%rsp)
	vmovdqu	%ymm2, 17248(%rsp)
	vmovdqu	%ymm2, 17216(%rsp)
	vmovdqu	%ymm2, 17184(%rsp)
	vmovdqu	%ymm2, 17152(%rsp)
	vmovdqu	%ymm2, 17120(%rsp)
	vmovdqu	%ymm2, 17088(%rsp)
	vmovdqu	%ymm2, 17056(%rsp)
	vmovdqu	%ymm2, 17024(%rsp)
	vmovdqu	%ymm2, 16992(%rsp)
	vmovdqu	%ymm2, 16960(%rsp)
	vmovdqu	%ymm2, 16928(%rsp)
	vmovdqu	%ymm2, 16896(%rsp)
	vmovdqu	%ymm2, 16864(%rsp)
	vmovdqu	%ymm2, 16832(%rsp)
	vmovdqu	%ymm2, 16800(%rsp)
	vmovdqu	%ymm2, 16768(%rsp)
	vmovdqu	%ymm2, 16736(%rsp)
	vmovdqu	%ymm2, 16704(%rsp)
	vmovdqu	%ymm2, 16672(%rsp)
	vmovdqu	%ymm2, 16640(%rsp)
	vmovdqu	%ymm2, 16608(%rsp)
	vmovdqu	%ymm2, 16576(%rsp)
	vmovdqu	%ymm2, 16544(%rsp)
	vmovdqu	%ymm2, 16512(%rsp)
	vmovdqu	%ymm2, 16480(%rsp)
	vmovdqu	%ymm2, 16448(%rsp)
	vmovdqu	%ymm2, 16416(%rsp)
	vmovdqu	%ymm2, 16384(%rsp)
	vmovdqu	%ymm2, 16352(%rsp)
	vmovdqu	%ymm2, 16320(%rsp)
	vmovdqu	%ymm2, 16288(%rsp)
	vmovdqu	%ymm2, 16256(%rsp)
	vmovdqu	%ymm2, 16224(%rsp)
	vmovdqu	%ymm2, 16192(%rsp)
	vmovdqu	%ymm2, 16160(%rsp)
	vmovdqu	%ymm2, 16128(%rsp)
	vmovdqu	%ymm2, 16096(%rsp)
	vmovdqu	%ymm2, 16064(%rsp)
	vmovdqu	%ymm2, 16032(%rsp)
	vmovdqu	%ymm2, 16000(%rsp)
	vmovdqu	%ymm2, 15968(%rsp)
	vmovdqu	%ymm2, 15936(%rsp)
	vmovdqu	%ymm2, 15904(%rsp)
	vmovdqu	%ymm2, 15872(%rsp)
	vmovdqu	%ymm2, 15840(%rsp)
	vmovdqu	%ymm2, 15808(%rsp)
	vmovdqu	%ymm2, 15776(%rsp)
	vmovdqu	%ymm2, 15744(%rsp)
	vmovdqu	%ymm2, 15712(%rsp)
	vmovdqu	%ymm2, 15680(%rsp)
	vmovdqu	%ymm2, 15648(%rsp)
	vmovdqu	%ymm2, 15616(%rsp)
	vmovdqu	%ymm2, 15584(%rsp)
	vmovdqu	%ymm2, 15552(%rsp)
	vmovdqu	%ymm2, 15520(%rsp)
	vmovdqu	%ymm2, 15488(%rsp)
	vmovdqu	%ymm2, 15456(%rsp)
	vmovdqu	%ymm2, 15424(%rsp)
	vmovdqu	%ymm2, 15392(%rsp)
	vmovdqu	%ymm2, 15360(%rsp)
	vmovdqu	%ymm2, 15328(%rsp)
	vmovdqu	%ymm2, 15296(%rsp)
	vmovdqu	%ymm2, 15264(%rsp)
	vmovdqu	%ymm2, 15232(%rsp)
	vmovdqu	%ymm2, 15200(%rsp)
	vmovdqu	%ymm2, 15168(%rsp)
	vmovdqu	%ymm2, 15136(%rsp)
	vmovdqu	%ymm2, 15104(%rsp)
	vmovdqu	%ymm2, 15072(%rsp)
	vmovdqu	%ymm2, 15040(%rsp)
	vmovdqu	%ymm2, 15008(%rsp)
	vmovdqu	%ymm2, 14976(%rsp)
	vmovdqu	%ymm2, 14944(%rsp)
	vmovdqu	%ymm2, 14912(%rsp)
	vmovdqu	%ymm2, 14880(%rsp)
	vmovdqu	%ymm2, 14848(%rsp)
	vmovdqu	%ymm2, 14816(%rsp)
	vmovdqu	%ymm2, 14784(%rsp)
	vmovdqu	%ymm2, 14752(%rsp)
	vmovdqu	%ymm2, 14720(%rsp)
	vmovdqu	%ymm2, 14688(%rsp)
	vmovdqu	%ymm2, 14656(%rsp)
	vmovdqu	%ymm2, 14624(%rsp)
	vmovdqu	%ymm2, 14592(%rsp)
	vmovdqu	%ymm2, 14560(%rsp)
	vmovdqu	%ymm2, 14528(%rsp)
	vmovdqu	%ymm2, 14496(%rsp)
	vmovdqu	%ymm2, 14464(%rsp)
	vmovdqu	%ymm2, 14432(%rsp)
	vmovdqu	%ymm2, 14400(%rsp)
	vmovdqu	%ymm2, 14368(%rsp)
	vmovdqu	%ymm2, 14336(%rsp)
	vmovdqu	%ymm2, 14304(%rsp)
	vmovdqu	%ymm2, 14272(%rsp)
	vmovdqu	%ymm2, 14240(%rsp)
	vmovdqu	%ymm2, 14208(%rsp)
	vmovdqu	%ymm2, 14176(%rsp)
	vmovdqu	%ymm2, 14144(%rsp)
	vmovdqu	%ymm2, 14112(%rsp)
	vmovdqu	%ymm2, 14080(%rsp)
	vmovdqu	%ymm2, 14048(%rsp)
	vmovdqu	%ymm2, 14016(%rsp)
	vmovdqu	%ymm2, 13984(%rsp)
	vmovdqu	%ymm2, 13952(%rsp)
	vmovdqu	%ymm2, 13920(%rsp)
	vmovdqu	%ymm2, 13888(%rsp)
	vmovdqu	%ymm2, 13856(%rsp)
	vmovdqu	%ymm2, 13824(%rsp)
	vmovdqu	%ymm2, 13792(%rsp)
	vmovdqu	%ymm2, 13760(%rsp)
	vmovdqu	%ymm2, 13728(%rsp)
	vmovdqu	%ymm2, 13696(%rsp)
	vmovdqu	%ymm2, 13664(%rsp)
	vmovdqu	%ymm2, 13632(%rsp)
	vmovdqu	%ymm2, 13600(%rsp)
	vmovdqu	%ymm2, 13568(%rsp)
	vmovdqu	%ymm2, 13536(%rsp)
	vmovdqu	%ymm2, 13504(%rsp)
	vmovdqu	%ymm2, 13472(%rsp)
	vmovdqu	%ymm2, 13440(%rsp)
	vmovdqu	%ymm2, 13408(%rsp)
	vmovdqu	%ymm2, 13376(%rsp)
	vmovdqu	%ymm2, 13344(%rsp)
	vmovdqu	%ymm2, 13312(%rsp)
	vmovdqu	%ymm2, 13280(%rsp)
	vmovdqu	%ymm2, 13248(%rsp)
	vmovdqu	%ymm2, 13216(%rsp)
	vmovdqu	%ymm2, 13184(%rsp)
	vmovdqu	%ymm2, 13152(%rsp)
	vmovdqu	%ymm2, 13120(%rsp)
	vmovdqu	%ymm2, 13088(%rsp)
	vmovdqu	%ymm2, 13056(%rsp)
	vmovdqu	%ymm2, 13024(%rsp)
	vmovdqu	%ymm2, 12992(%rsp)
	vmovdqu	%ymm2, 12960(%rsp)
	vmovdqu	%ymm2, 12928(%rsp)
	vmovdqu	%ymm2, 12896(%rsp)
	vmovdqu	%ymm2, 12864(%rsp)
	vmovdqu	%ymm2, 12832(%rsp)
	vmovdqu	%ymm2, 12800(%rsp)
	vmovdqu	%ymm2, 12768(%rsp)
	vmovdqu	%ymm2, 12736(%rsp)
	vmovdqu	%ymm2, 12704(%rsp)
	vmovdqu	%ymm2, 12672(%rsp)
	vmovdqu	%ymm2, 12640(%rsp)
	vmovdqu	%ymm2, 12608(%rsp)
	vmovdqu	%ymm2, 12576(%rsp)
	vmovdqu	%ymm2, 12544(%rsp)
	vmovdqu	%ymm2, 12512(%rsp)
	vmovdqu	%ymm2, 12480(%rsp)
	vmovdqu	%ymm2, 12448(%rsp)
	vmovdqu	%ymm2, 12416(%rsp)
	vmovdqu	%ymm2, 12384(%rsp)
	vmovdqu	%ymm2, 12352(%rsp)
	vmovdqu	%ymm2, 12320(%rsp)
	vmovdqu	%ymm2, 12288(%rsp)
	vmovdqu	%ymm2, 12256(%rsp)
	vmovdqu	%ymm2, 12224(%rsp)
	vmovdqu	%ymm2, 12192(%rsp)
	vmovdqu	%ymm2, 12160(%rsp)
	vmovdqu	%ymm2, 12128(%rsp)
	vmovdqu	%ymm2, 12096(%rsp)
	vmovdqu	%ymm2, 12064(%rsp)
	vmovdqu	%ymm2, 12032(%rsp)
	vmovdqu	%ymm2, 12000(%rsp)
	vmovdqu	%ymm2, 11968(%rsp)
	vmovdqu	%ymm2, 11936(%rsp)
	vmovdqu	%ymm2, 11904(%rsp)
	vmovdqu	%ymm2, 11872(%rsp)
	vmovdqu	%ymm2, 11840(%rsp)
	vmovdqu	%ymm2, 11808(%rsp)
	vmovdqu	%ymm2, 11776(%rsp)
	vmovdqu	%ymm2, 11744(%rsp)
	vmovdqu	%ymm2, 11712(%rsp)
	vmovdqu	%ymm2, 11680(%rsp)
	vmovdqu	%ymm2, 11648(%rsp)
	vmovdqu	%ymm2, 11616(%rsp)
	vmovdqu	%ymm2, 11584(%rsp)
	vmovdqu	%ymm2, 11552(%rsp)
	vmovdqu	%ymm2, 11520(%rsp)
	vmovdqu	%ymm2, 11488(%rsp)
	vmovdqu	%ymm2, 11456(%rsp)
	vmovdqu	%ymm2, 11424(%rsp)
	vmovdqu	%ymm2, 11392(%rsp)
	vmovdqu	%ymm2, 11360(%rsp)
	vmovdqu	%ymm2, 11328(%rsp)
	vmovdqu	%ymm2, 11296(%rsp)
	vmovdqu	%ymm2, 11264(%rsp)
	vmovdqu	%ymm2, 11232(%rsp)
	vmovdqu	%ymm2, 11200(%rsp)
	vmovdqu	%ymm2, 11168(%rsp)
	vmovdqu	%ymm2, 11136(%rsp)
	vmovdqu	%ymm2, 11104(%rsp)
	vmovdqu	%ymm2, 11072(%rsp)
	vmovdqu	%ymm2, 11040(%rsp)
	vmovdqu	%ymm2, 11008(%rsp)
	vmovdqu	%ymm2, 10976(%rsp)
	vmovdqu	%ymm2, 10944(%rsp)
	vmovdqu	%ymm2, 10912(%rsp)
	vmovdqu	%ymm2, 10880(%rsp)
	vmovdqu	%ymm2, 10848(%rsp)
	vmovdqu	%ymm2, 10816(%rsp)
	vmovdqu	%ymm2, 10784(%rsp)
	vmovdqu	%ymm2, 10752(%rsp)
	vmovdqu	%ymm2, 10720(%rsp)
	vmovdqu	%ymm2, 10688(%rsp)
	vmovdqu	%ymm2, 10656(%rsp)
	vmovdqu	%ymm2, 10624(%rsp)
	vmovdqu	%ymm2, 10592(%rsp)
	vmovdqu	%ymm2, 10560(%rsp)
	vmovdqu	%ymm2, 10528(%rsp)
	vmovdqu	%ymm2, 10496(%rsp)
	vmovdqu	%ymm2, 10464(%rsp)
	vmovdqu	%ymm2, 10432(%rsp)
	vmovdqu	%ymm2, 10400(%rsp)
	vmovdqu	%ymm2, 10368(%rsp)
	vmovdqu	%ymm2, 10336(%rsp)
	vmovdqu	%ymm2, 10304(%rsp)
	vmovdqu	%ymm2, 10272(%rsp)
	vmovdqu	%ymm2, 10240(%rsp)
	vmovdqu	%ymm2, 10208(%rsp)
	vmovdqu	%ymm2, 10176(%rsp)
	vmovdqu	%ymm2, 10144(%rsp)
	vmovdqu	%ymm2, 10112(%rsp)
	vmovdqu	%ymm2, 10080(%rsp)
	vmovdqu	%ymm2, 10048(%rsp)
	vmovdqu	%ymm2, 10016(%rsp)
	vmovdqu	%ymm2, 9984(%rsp)
	vmovdqu	%ymm2, 9952(%rsp)
	vmovdqu	%ymm2, 9920(%rsp)
	vmovdqu	%ymm2, 9888(%rsp)
	vmovdqu	%ymm2, 9856(%rsp)
	vmovdqu	%ymm2, 9824(%rsp)
	vmovdqu	%ymm2, 9792(%rsp)
	vmovdqu	%ymm2, 9760(%rsp)
	vmovdqu	%ymm2, 9728(%rsp)
	vmovdqu	%ymm2, 9696(%rsp)
	vmovdqu	%ymm2, 9664(%rsp)
	vmovdqu	%ymm2, 9632(%rsp)
	vmovdqu	%ymm2, 9600(%rsp)
	vmovdqu	%ymm2, 9568(%rsp)
	vmovdqu	%ymm2, 9536(%rsp)
	vmovdqu	%ymm2, 9504(%rsp)
	vmovdqu	%ymm2, 9472(%rsp)
	vmovdqu	%ymm2, 9440(%rsp)
	vmovdqu	%ymm2, 9408(%rsp)
	vmovdqu	%ymm2, 9376(%rsp)
	vmovdqu	%ymm2, 9344(%rsp)
	vmovdqu	%ymm2, 9312(%rsp)
	vmovdqu	%ymm2, 9280(%rsp)
	vmovdqu	%ymm2, 9248(%rsp)
	vmovdqu	%ymm2, 9216(%rsp)
	vmovdqu	%ymm2, 9184(%rsp)
	vmovdqu	%ymm2, 9152(%rsp)
	vmovdqu	%ymm2, 9120(%rsp)
	vmovdqu	%ymm2, 9088(%rsp)
	vmovdqu	%ymm2, 9056(%rsp)
	vmovdqu	%ymm2, 9024(%rsp)
	vmovdqu	%ymm2, 8992(%rsp)
	vmovdqu	%ymm2, 8960(%rsp)
	vmovdqu	%ymm2, 8928(%rsp)
	vmovdqu	%ymm2, 8896(%rsp)
	vmovdqu	%ymm2, 8864(%rsp)
	vmovdqu	%ymm2, 8832(%rsp)
	vmovdqu	%ymm2, 8800(%rsp)
	vmovdqu	%ymm2, 8768(%rsp)
	vmovdqu	%ymm2, 8736(%rsp)
	vmovdqu	%ymm2, 8704(%rsp)
	vmovdqu	%ymm2, 8672(%rsp)
	vmovdqu	%ymm2, 8640(%rsp)
	vmovdqu	%ymm2, 8608(%rsp)
	vmovdqu	%ymm2, 8576(%rsp)
	vmovdqu	%ymm2, 8544(%rsp)
	vmovdqu	%ymm2, 8512(%rsp)
	vmovdqu	%ymm2, 8480(%rsp)
	vmovdqu	%ymm2, 8448(%rsp)
	vmovdqu	%ymm2, 8416(%rsp)
	vmovdqu	%ymm2, 8384(%rsp)
	vmovdqu	%ymm2, 8352(%rsp)
	vmovdqu	%ymm2, 8320(%rsp)
	vmovdqu	%ymm2, 8288(%rsp)
	vmovdqu	%ymm2, 8256(%rsp)
	vmovdqu	%ymm2, 8224(%rsp)
	vmovdqu	%ymm2, 8192(%rsp)
	vmovdqu	%ymm2, 8160(%rsp)
	vmovdqu	%ymm2, 8128(%rsp)
	vmovdqu	%ymm2, 8096(%rsp)
	vmovdqu	%ymm2, 8064(%rsp)
	vmovdqu	%ymm2, 8032(%rsp)
	vmovdqu	%ymm2, 8000(%rsp)
	vmovdqu	%ymm2, 7968(%rsp)
	vmovdqu	%ymm2, 7936(%rsp)
	vmovdqu	%ymm2, 7904(%rsp)
	vmovdqu	%ymm2, 7872(%rsp)
	vmovdqu	%ymm2, 7840(%rsp)
	vmovdqu	%ymm2, 7808(%rsp)
	vmovdqu	%ymm2, 7776(%rsp)
	vmovdqu	%ymm2, 7744(%rsp)
	vmovdqu	%ymm2, 7712(%rsp)
	vmovdqu	%ymm2, 7680(%rsp)
	vmovdqu	%ymm2, 7648(%rsp)
	vmovdqu	%ymm2, 7616(%rsp)
	vmovdqu	%ymm2, 7584(%rsp)
	vmovdqu	%ymm2, 7552(%rsp)
	vmovdqu	%ymm2, 7520(%rsp)
	vmovdqu	%ymm2, 7488(%rsp)
	vmovdqu	%ymm2, 7456(%rsp)
	vmovdqu	%ymm2, 7424(%rsp)
	vmovdqu	%ymm2, 7392(%rsp)
	vmovdqu	%ymm2, 7360(%rsp)
	vmovdqu	%ymm2, 7328(%rsp)
	vmovdqu	%ymm2, 7296(%rsp)
	vmovdqu	%ymm2, 7264(%rsp)
	vmovdqu	%ymm2, 7232(%rsp)
	vmovdqu	%ymm2, 7200(%rsp)
	vmovdqu	%ymm2, 7168(%rsp)
	vmovdqu	%ymm2, 7136(%rsp)
	vmovdqu	%ymm2, 7104(%rsp)
	vmovdqu	%ymm2, 7072(%rsp)
	vmovdqu	%ymm2, 7040(%rsp)
	vmovdqu	%ymm2, 7008(%rsp)
	vmovdqu	%ymm2, 6976(%rsp)
	vmovdqu	%ymm2, 6944(%rsp)
	vmovdqu	%ymm2, 6912(%rsp)
	vmovdqu	%ymm2, 6880(%rsp)
	vmovdqu	%ymm2, 6848(%rsp)
	vmovdqu	%ymm2, 6816(%rsp)
	vmovdqu	%ymm2, 6784(%rsp)
	vmovdqu	%ymm2, 6752(%rsp)
	vmovdqu	%ymm2, 6720(%rsp)
	vmovdqu	%ymm2, 6688(%rsp)
	vmovdqu	%ymm2, 6656(%rsp)
	vmovdqu	%ymm2, 6624(%rsp)
	vmovdqu	%ymm2, 6592(%rsp)
	vmovdqu	%ymm2, 6560(%rsp)
	vmovdqu	%ymm2, 6528(%rsp)
	vmovdqu	%ymm2, 6496(%rsp)
	vmovdqu	%ymm2, 6464(%rsp)
	vmovdqu	%ymm2, 6432(%rsp)
	vmovdqu	%ymm2, 6400(%rsp)
	vmovdqu	%ymm2, 6368(%rsp)
	vmovdqu	%ymm2, 6336(%rsp)
	vmovdqu	%ymm2, 6304(%rsp)
	vmovdqu	%ymm2, 6272(%rsp)
	vmovdqu	%ymm2, 6240(%rsp)
	vmovdqu	%ymm2, 6208(%rsp)
	vmovdqu	%ymm2, 6176(%rsp)
	vmovdqu	%ymm2, 6144(%rsp)
	vmovdqu	%ymm2, 6112(%rsp)
	vmovdqu	%ymm2, 6080(%rsp)
	vmovdqu	%ymm2, 6048(%rsp)
	vmovdqu	%ymm2, 6016(%rsp)
	vmovdqu	%ymm2, 5984(%rsp)
	vmovdqu	%ymm2, 5952(%rsp)
	vmovdqu	%ymm2, 5920(%rsp)
	vmovdqu	%ymm2, 5888(%rsp)
	vmovdqu	%ymm2, 5856(%rsp)
	vmovdqu	%ymm2, 5824(%rsp)
	vmovdqu	%ymm2, 5792(%rsp)
	vmovdqu	%ymm2, 5760(%rsp)
	vmovdqu	%ymm2, 5728(%rsp)
	vmovdqu	%ymm2, 5696(%rsp)
	vmovdqu	%ymm2, 5664(%rsp)
	vmovdqu	%ymm2, 5632(%rsp)
	vmovdqu	%ymm2, 5600(%rsp)
	vmovdqu	%ymm2, 5568(%rsp)
	vmovdqu	%ymm2, 5536(%rsp)
	vmovdqu	%ymm2, 5504(%rsp)
	vmovdqu	%ymm2, 5472(%rsp)
	vmovdqu	%ymm2, 5440(%rsp)
	vmovdqu	%ymm2, 5408(%rsp)
	vmovdqu	%ymm2, 5376(%rsp)
	vmovdqu	%ymm2, 5344(%rsp)
	vmovdqu	%ymm2, 5312(%rsp)
	vmovdqu	%ymm2, 5280(%rsp)
	vmovdqu	%ymm2, 5248(%rsp)
	vmovdqu	%ymm2, 5216(%rsp)
	vmovdqu	%ymm2, 5184(%rsp)
	vmovdqu	%ymm2, 5152(%rsp)
	vmovdqu	%ymm2, 5120(%rsp)
	vmovdqu	%ymm2, 5088(%rsp)
	vmovdqu	%ymm2, 5056(%rsp)
	vmovdqu	%ymm2, 5024(%rsp)
	vmovdqu	%ymm2, 4992(%rsp)
	vmovdqu	%ymm2, 4960(%rsp)
	vmovdqu	%ymm2, 4928(%rsp)
	vmovdqu	%ymm2, 4896(%rsp)
	vmovdqu	%ymm2, 4864(%rsp)
	vmovdqu	%ymm2, 4832(%rsp)
	vmovdqu	%ymm2, 4800(%rsp)
	vmovdqu	%ymm2, 4768(%rsp)
	vmovdqu	%ymm2, 4736(%rsp)
	vmovdqu	%ymm2, 4704(%rsp)
	vmovdqu	%ymm2, 4672(%rsp)
	vmovdqu	%ymm2, 4640(%rsp)
	vmovdqu	%ymm2, 4608(%rsp)
	vmovdqu	%ymm2, 4576(%rsp)
	vmovdqu	%ymm2, 4544(%rsp)
	vmovdqu	%ymm2, 4512(%rsp)
	vmovdqu	%ymm2, 4480(%rsp)
	vmovdqu	%ymm2, 4448(%rsp)
	vmovdqu	%ymm2, 4416(%rsp)
	vmovdqu	%ymm2, 4384(%rsp)
	vmovdqu	%ymm2, 4352(%rsp)
	vmovdqu	%ymm2, 4320(%rsp)
	vmovdqu	%ymm2, 4288(%rsp)
	vmovdqu	%ymm2, 4256(%rsp)
	vmovdqu	%ymm2, 4224(%rsp)
	vmovdqu	%ymm2, 4192(%rsp)
	vmovdqu	%ymm2, 4160(%rsp)
	vmovdqu	%ymm2, 4128(%rsp)
	vmovdqu	%ymm2, 4096(%rsp)
	vmovdqu	%ymm2, 4064(%rsp)
	vmovdqu	%ymm2, 4032(%rsp)
	vmovdqu	%ymm2, 4000(%rsp)
	vmovdqu	%ymm2, 3968(%rsp)
	vmovdqu	%ymm2, 3936(%rsp)
	vmovdqu	%ymm2, 3904(%rsp)
	vmovdqu	%ymm2, 3872(%rsp)
	vmovdqu	%ymm2, 3840(%rsp)
	vmovdqu	%ymm2, 3808(%rsp)
	vmovdqu	%ymm2, 3776(%rsp)
	vmovdqu	%ymm2, 3744(%rsp)
	vmovdqu	%ymm2, 3712(%rsp)
	vmovdqu	%ymm2, 3680(%rsp)
	vmovdqu	%ymm2, 3648(%rsp)
	vmovdqu	%ymm2, 3616(%rsp)
	vmovdqu	%ymm2, 3584(%rsp)
	vmovdqu	%ymm2, 3552(%rsp)
	vmovdqu	%ymm2, 3520(%rsp)
	vmovdqu	%ymm2, 3488(%rsp)
	vmovdqu	%ymm2, 3456(%rsp)
	vmovdqu	%ymm2, 3424(%rsp)
	vmovdqu	%ymm2, 3392(%rsp)
	vmovdqu	%ymm2, 3360(%rsp)
	vmovdqu	%ymm2, 3328(%rsp)
	vmovdqu	%ymm2, 3296(%rsp)
	vmovdqu	%ymm2, 3264(%rsp)
	vmovdqu	%ymm2, 3232(%rsp)
	vmovdqu	%ymm2, 3200(%rsp)
	vmovdqu	%ymm2, 3168(%rsp)
	vmovdqu	%ymm2, 3136(%rsp)
	vmovdqu	%ymm2, 3104(%rsp)
	vmovdqu	%ymm2, 3072(%rsp)
	vmovdqu	%ymm2, 3040(%rsp)
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	%ymm2, 2976(%rsp)
	vmovdqu	%ymm2, 2944(%rsp)
	vmovdqu	%ymm2, 2912(%rsp)
	vmovdqu	%ymm2, 2880(%rsp)
	vmovdqu	%ymm2, 2848(%rsp)
	vmovdqu	%ymm2, 2816(%rsp)
	vmovdqu	%ymm2, 2784(%rsp)
	vmovdqu	%ymm2, 2752(%rsp)
	vmovdqu	%ymm2, 2720(%rsp)
	vmovdqu	%ymm2, 2688(%rsp)
	vmovdqu	%ymm2, 2656(%rsp)
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_inverse_ntt, %function
q214_inverse_ntt:
	movq	%rsp, %r10
	leaq	-8672(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	leaq	480(%rsp), %rax
	movq	$0, %rcx
	jmp 	Lq214_inverse_ntt$9
Lq214_inverse_ntt$10:
	imulq	$2, %rcx, %rdx
	movq	%rdx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	movq	%rdx, %r9
	andq	$7, %r9
	leaq	(%r8,%r9,4), %r8
	vmovdqu	(%rdi,%r8), %ymm5
	vpsrlq	$0, %ymm5, %ymm5
	vpand	glob_data + 25440(%rip), %ymm5, %ymm5
	vmovdqu	32(%rdi,%r8), %ymm6
	vpsrlq	$0, %ymm6, %ymm6
	vpand	glob_data + 25440(%rip), %ymm6, %ymm6
	vmovdqu	64(%rdi,%r8), %ymm7
	vpsrlq	$0, %ymm7, %ymm7
	vpand	glob_data + 25440(%rip), %ymm7, %ymm7
	vmovdqu	96(%rdi,%r8), %ymm8
	vpsrlq	$0, %ymm8, %ymm8
	vpand	glob_data + 25440(%rip), %ymm8, %ymm8
	vmovdqu	128(%rdi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm0
	vmovdqu	160(%rdi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm1
	vmovdqu	192(%rdi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm2
	vmovdqu	224(%rdi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm3
	leaq	glob_data + 64(%rip), %rsi
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, (%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 32(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 64(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 96(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 128(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	160(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 160(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	192(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	160(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 192(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	224(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm5
	vpmuludq	192(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 288(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 320(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 352(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 416(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 448(%rsp)
	movq	%rsp, %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	movq	%rcx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	movq	%rcx, %r9
	andq	$7, %r9
	leaq	(%r8,%r9,4), %r8
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rax,%r8)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rax,%r8)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rax,%r8)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rax,%r8)
	vpermd	%ymm0, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rax,%r8)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rax,%r8)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rax,%r8)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rax,%r8)
	movq	%rdx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	andq	$7, %rdx
	leaq	(%r8,%rdx,4), %rdx
	vmovdqu	(%rdi,%rdx), %ymm5
	vpsrlq	$32, %ymm5, %ymm5
	vpand	glob_data + 25440(%rip), %ymm5, %ymm5
	vmovdqu	32(%rdi,%rdx), %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpand	glob_data + 25440(%rip), %ymm6, %ymm6
	vmovdqu	64(%rdi,%rdx), %ymm7
	vpsrlq	$32, %ymm7, %ymm7
	vpand	glob_data + 25440(%rip), %ymm7, %ymm7
	vmovdqu	96(%rdi,%rdx), %ymm8
	vpsrlq	$32, %ymm8, %ymm8
	vpand	glob_data + 25440(%rip), %ymm8, %ymm8
	vmovdqu	128(%rdi,%rdx), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm0
	vmovdqu	160(%rdi,%rdx), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm1
	vmovdqu	192(%rdi,%rdx), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm2
	vmovdqu	224(%rdi,%rdx), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm3
	leaq	glob_data + 64(%rip), %rdx
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, (%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 32(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	64(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 64(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	96(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 96(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	128(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 128(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	160(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 160(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	192(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	160(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 192(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	224(%rdx), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm5
	vpmuludq	192(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 288(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 320(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 352(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 416(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 448(%rsp)
	movq	%rsp, %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	leaq	128(%rcx), %rdx
	movq	%rdx, %r8
	shrq	$3, %r8
	imulq	$256, %r8, %r8
	andq	$7, %rdx
	leaq	(%r8,%rdx,4), %rdx
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rax,%rdx)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rax,%rdx)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rax,%rdx)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rax,%rdx)
	vpermd	%ymm0, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rax,%rdx)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rax,%rdx)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rax,%rdx)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rax,%rdx)
	addq	$4, %rcx
Lq214_inverse_ntt$9:
	cmpq	$128, %rcx
	jb  	Lq214_inverse_ntt$10
	movq	$17, %rax
	movq	$63, %rcx
	leaq	480(%rsp), %rsi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$8:
	leaq	760(%rsp), %rsp
	movq	%rdi, %rsi
	movq	$9, %rax
	movq	$31, %rcx
	leaq	480(%rsp), %rdi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$7:
	leaq	760(%rsp), %rsp
	movq	$5, %rax
	movq	$15, %rcx
	movq	%rsi, %rdi
	leaq	480(%rsp), %rsi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$6:
	leaq	760(%rsp), %rsp
	movq	%rdi, %rsi
	movq	$3, %rax
	movq	$7, %rcx
	leaq	480(%rsp), %rdi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$5:
	leaq	760(%rsp), %rsp
	movq	$2, %rax
	movq	$3, %rcx
	movq	%rsi, %rdi
	leaq	480(%rsp), %rsi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$4:
	leaq	760(%rsp), %rsp
	movq	%rdi, %rsi
	movq	$1, %rax
	movq	$1, %rcx
	leaq	480(%rsp), %rdi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$3:
	leaq	760(%rsp), %rsp
	movq	$0, %rax
	movq	$0, %rcx
	movq	%rsi, %rdi
	leaq	480(%rsp), %rsi
	leaq	-760(%rsp), %rsp
	call	Linverse_layer$1
Lq214_inverse_ntt$2:
	leaq	760(%rsp), %rsp
	call	Lnormalize$1
Lq214_inverse_ntt$1:
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$9440, %rsp
	vmovdqu	%ymm2, 9408(%rsp)
	vmovdqu	%ymm2, 9376(%rsp)
	vmovdqu	%ymm2, 9344(%rsp)
	vmovdqu	%ymm2, 9312(%rsp)
	vmovdqu	%ymm2, 9280(%rsp)
	vmovdqu	%ymm2, 9248(%rsp)
	vmovdqu	%ymm2, 9216(%rsp)
	vmovdqu	%ymm2, 9184(%rsp)
	vmovdqu	%ymm2, 9152(%rsp)
	vmovdqu	%ymm2, 9120(%rsp)
	vmovdqu	%ymm2, 9088(%rsp)
	vmovdqu	%ymm2, 9056(%rsp)
	vmovdqu	%ymm2, 9024(%rsp)
	vmovdqu	%ymm2, 8992(%rsp)
	vmovdqu	%ymm2, 8960(%rsp)
	vmovdqu	%ymm2, 8928(%rsp)
	vmovdqu	%ymm2, 8896(%rsp)
	vmovdqu	%ymm2, 8864(%rsp)
	vmovdqu	%ymm2, 8832(%rsp)
	vmovdqu	%ymm2, 8800(%rsp)
	vmovdqu	%ymm2, 8768(%rsp)
	vmovdqu	%ymm2, 8736(%rsp)
	vmovdqu	%ymm2, 8704(%rsp)
	vmovdqu	%ymm2, 8672(%rsp)
	vmovdqu	%ymm2, 8640(%rsp)
	vmovdqu	%ymm2, 8608(%rsp)
	vmovdqu	%ymm2, 8576(%rsp)
	vmovdqu	%ymm2, 8544(%rsp)
	vmovdqu	%ymm2, 8512(%rsp)
	vmovdqu	%ymm2, 8480(%rsp)
	vmovdqu	%ymm2, 8448(%rsp)
	vmovdqu	%ymm2, 8416(%rsp)
	vmovdqu	%ymm2, 8384(%rsp)
	vmovdqu	%ymm2, 8352(%rsp)
	vmovdqu	%ymm2, 8320(%rsp)
	vmovdqu	%ymm2, 8288(%rsp)
	vmovdqu	%ymm2, 8256(%rsp)
	vmovdqu	%ymm2, 8224(%rsp)
	vmovdqu	%ymm2, 8192(%rsp)
	vmovdqu	%ymm2, 8160(%rsp)
	vmovdqu	%ymm2, 8128(%rsp)
	vmovdqu	%ymm2, 8096(%rsp)
	vmovdqu	%ymm2, 8064(%rsp)
	vmovdqu	%ymm2, 8032(%rsp)
	vmovdqu	%ymm2, 8000(%rsp)
	vmovdqu	%ymm2, 7968(%rsp)
	vmovdqu	%ymm2, 7936(%rsp)
	vmovdqu	%ymm2, 7904(%rsp)
	vmovdqu	%ymm2, 7872(%rsp)
	vmovdqu	%ymm2, 7840(%rsp)
	vmovdqu	%ymm2, 7808(%rsp)
	vmovdqu	%ymm2, 7776(%rsp)
	vmovdqu	%ymm2, 7744(%rsp)
	vmovdqu	%ymm2, 7712(%rsp)
	vmovdqu	%ymm2, 7680(%rsp)
	vmovdqu	%ymm2, 7648(%rsp)
	vmovdqu	%ymm2, 7616(%rsp)
	vmovdqu	%ymm2, 7584(%rsp)
	vmovdqu	%ymm2, 7552(%rsp)
	vmovdqu	%ymm2, 7520(%rsp)
	vmovdqu	%ymm2, 7488(%rsp)
	vmovdqu	%ymm2, 7456(%rsp)
	vmovdqu	%ymm2, 7424(%rsp)
	vmovdqu	%ymm2, 7392(%rsp)
	vmovdqu	%ymm2, 7360(%rsp)
	vmovdqu	%ymm2, 7328(%rsp)
	vmovdqu	%ymm2, 7296(%rsp)
	vmovdqu	%ymm2, 7264(%rsp)
	vmovdqu	%ymm2, 7232(%rsp)
	vmovdqu	%ymm2, 7200(%rsp)
	vmovdqu	%ymm2, 7168(%rsp)
	vmovdqu	%ymm2, 7136(%rsp)
	vmovdqu	%ymm2, 7104(%rsp)
	vmovdqu	%ymm2, 7072(%rsp)
	vmovdqu	%ymm2, 7040(%rsp)
	vmovdqu	%ymm2, 7008(%rsp)
	vmovdqu	%ymm2, 6976(%rsp)
	vmovdqu	%ymm2, 6944(%rsp)
	vmovdqu	%ymm2, 6912(%rsp)
	vmovdqu	%ymm2, 6880(%rsp)
	vmovdqu	%ymm2, 6848(%rsp)
	vmovdqu	%ymm2, 6816(%rsp)
	vmovdqu	%ymm2, 6784(%rsp)
	vmovdqu	%ymm2, 6752(%rsp)
	vmovdqu	%ymm2, 6720(%rsp)
	vmovdqu	%ymm2, 6688(%rsp)
	vmovdqu	%ymm2, 6656(%rsp)
	vmovdqu	%ymm2, 6624(%rsp)
	vmovdqu	%ymm2, 6592(%rsp)
	vmovdqu	%ymm2, 6560(%rsp)
	vmovdqu	%ymm2, 6528(%rsp)
	vmovdqu	%ymm2, 6496(%rsp)
	vmovdqu	%ymm2, 6464(%rsp)
	vmovdqu	%ymm2, 6432(%rsp)
	vmovdqu	%ymm2, 6400(%rsp)
	vmovdqu	%ymm2, 6368(%rsp)
	vmovdqu	%ymm2, 6336(%rsp)
	vmovdqu	%ymm2, 6304(%rsp)
	vmovdqu	%ymm2, 6272(%rsp)
	vmovdqu	%ymm2, 6240(%rsp)
	vmovdqu	%ymm2, 6208(%rsp)
	vmovdqu	%ymm2, 6176(%rsp)
	vmovdqu	%ymm2, 6144(%rsp)
	vmovdqu	%ymm2, 6112(%rsp)
	vmovdqu	%ymm2, 6080(%rsp)
	vmovdqu	%ymm2, 6048(%rsp)
	vmovdqu	%ymm2, 6016(%rsp)
	vmovdqu	%ymm2, 5984(%rsp)
	vmovdqu	%ymm2, 5952(%rsp)
	vmovdqu	%ymm2, 5920(%rsp)
	vmovdqu	%ymm2, 5888(%rsp)
	vmovdqu	%ymm2, 5856(%rsp)
	vmovdqu	%ymm2, 5824(%rsp)
	vmovdqu	%ymm2, 5792(%rsp)
	vmovdqu	%ymm2, 5760(%rsp)
	vmovdqu	%ymm2, 5728(%rsp)
	vmovdqu	%ymm2, 5696(%rsp)
	vmovdqu	%ymm2, 5664(%rsp)
	vmovdqu	%ymm2, 5632(%rsp)
	vmovdqu	%ymm2, 5600(%rsp)
	vmovdqu	%ymm2, 5568(%rsp)
	vmovdqu	%ymm2, 5536(%rsp)
	vmovdqu	%ymm2, 5504(%rsp)
	vmovdqu	%ymm2, 5472(%rsp)
	vmovdqu	%ymm2, 5440(%rsp)
	vmovdqu	%ymm2, 5408(%rsp)
	vmovdqu	%ymm2, 5376(%rsp)
	vmovdqu	%ymm2, 5344(%rsp)
	vmovdqu	%ymm2, 5312(%rsp)
	vmovdqu	%ymm2, 5280(%rsp)
	vmovdqu	%ymm2, 5248(%rsp)
	vmovdqu	%ymm2, 5216(%rsp)
	vmovdqu	%ymm2, 5184(%rsp)
	vmovdqu	%ymm2, 5152(%rsp)
	vmovdqu	%ymm2, 5120(%rsp)
	vmovdqu	%ymm2, 5088(%rsp)
	vmovdqu	%ymm2, 5056(%rsp)
	vmovdqu	%ymm2, 5024(%rsp)
	vmovdqu	%ymm2, 4992(%rsp)
	vmovdqu	%ymm2, 4960(%rsp)
	vmovdqu	%ymm2, 4928(%rsp)
	vmovdqu	%ymm2, 4896(%rsp)
	vmovdqu	%ymm2, 4864(%rsp)
	vmovdqu	%ymm2, 4832(%rsp)
	vmovdqu	%ymm2, 4800(%rsp)
	vmovdqu	%ymm2, 4768(%rsp)
	vmovdqu	%ymm2, 4736(%rsp)
	vmovdqu	%ymm2, 4704(%rsp)
	vmovdqu	%ymm2, 4672(%rsp)
	vmovdqu	%ymm2, 4640(%rsp)
	vmovdqu	%ymm2, 4608(%rsp)
	vmovdqu	%ymm2, 4576(%rsp)
	vmovdqu	%ymm2, 4544(%rsp)
	vmovdqu	%ymm2, 4512(%rsp)
	vmovdqu	%ymm2, 4480(%rsp)
	vmovdqu	%ymm2, 4448(%rsp)
	vmovdqu	%ymm2, 4416(%rsp)
	vmovdqu	%ymm2, 4384(%rsp)
	vmovdqu	%ymm2, 4352(%rsp)
	vmovdqu	%ymm2, 4320(%rsp)
	vmovdqu	%ymm2, 4288(%rsp)
	vmovdqu	%ymm2, 4256(%rsp)
	vmovdqu	%ymm2, 4224(%rsp)
	vmovdqu	%ymm2, 4192(%rsp)
	vmovdqu	%ymm2, 4160(%rsp)
	vmovdqu	%ymm2, 4128(%rsp)
	vmovdqu	%ymm2, 4096(%rsp)
	vmovdqu	%ymm2, 4064(%rsp)
	vmovdqu	%ymm2, 4032(%rsp)
	vmovdqu	%ymm2, 4000(%rsp)
	vmovdqu	%ymm2, 3968(%rsp)
	vmovdqu	%ymm2, 3936(%rsp)
	vmovdqu	%ymm2, 3904(%rsp)
	vmovdqu	%ymm2, 3872(%rsp)
	vmovdqu	%ymm2, 3840(%rsp)
	vmovdqu	%ymm2, 3808(%rsp)
	vmovdqu	%ymm2, 3776(%rsp)
	vmovdqu	%ymm2, 3744(%rsp)
	vmovdqu	%ymm2, 3712(%rsp)
	vmovdqu	%ymm2, 3680(%rsp)
	vmovdqu	%ymm2, 3648(%rsp)
	vmovdqu	%ymm2, 3616(%rsp)
	vmovdqu	%ymm2, 3584(%rsp)
	vmovdqu	%ymm2, 3552(%rsp)
	vmovdqu	%ymm2, 3520(%rsp)
	vmovdqu	%ymm2, 3488(%rsp)
	vmovdqu	%ymm2, 3456(%rsp)
	vmovdqu	%ymm2, 3424(%rsp)
	vmovdqu	%ymm2, 3392(%rsp)
	vmovdqu	%ymm2, 3360(%rsp)
	vmovdqu	%ymm2, 3328(%rsp)
	vmovdqu	%ymm2, 3296(%rsp)
	vmovdqu	%ymm2, 3264(%rsp)
	vmovdqu	%ymm2, 3232(%rsp)
	vmovdqu	%ymm2, 3200(%rsp)
	vmovdqu	%ymm2, 3168(%rsp)
	vmovdqu	%ymm2, 3136(%rsp)
	vmovdqu	%ymm2, 3104(%rsp)
	vmovdqu	%ymm2, 3072(%rsp)
	vmovdqu	%ymm2, 3040(%rsp)
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	%ymm2, 2976(%rsp)
	vmovdqu	%ymm2, 2944(%rsp)
	vmovdqu	%ymm2, 2912(%rsp)
	vmovdqu	%ymm2, 2880(%rsp)
	vmovdqu	%ymm2, 2848(%rsp)
	vmovdqu	%ymm2, 2816(%rsp)
	vmovdqu	%ymm2, 2784(%rsp)
	vmovdqu	%ymm2, 2752(%rsp)
	vmovdqu	%ymm2, 2720(%rsp)
	vmovdqu	%ymm2, 2688(%rsp)
	vmovdqu	%ymm2, 2656(%rsp)
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_ntt, %function
q214_ntt:
	movq	%rsp, %r10
	leaq	-8448(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	movq	$0, %rax
	movq	$0, %rcx
	leaq	256(%rsp), %rdx
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$10:
	leaq	1016(%rsp), %rsp
	movq	$1, %rax
	movq	$1, %rcx
	movq	%rdi, %rdx
	leaq	256(%rsp), %rdi
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$9:
	leaq	1016(%rsp), %rsp
	movq	%rdx, %rdi
	movq	$2, %rax
	movq	$3, %rcx
	leaq	256(%rsp), %rdx
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$8:
	leaq	1016(%rsp), %rsp
	movq	$3, %rax
	movq	$7, %rcx
	movq	%rdi, %rdx
	leaq	256(%rsp), %rdi
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$7:
	leaq	1016(%rsp), %rsp
	movq	%rdx, %rdi
	movq	$5, %rax
	movq	$15, %rcx
	leaq	256(%rsp), %rdx
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$6:
	leaq	1016(%rsp), %rsp
	movq	$9, %rax
	movq	$31, %rcx
	movq	%rdi, %rdx
	leaq	256(%rsp), %rdi
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$5:
	leaq	1016(%rsp), %rsp
	movq	%rdx, %rdi
	movq	$17, %rax
	movq	$63, %rcx
	leaq	256(%rsp), %rdx
	leaq	-1016(%rsp), %rsp
	call	Lforward_layer$1
Lq214_ntt$4:
	leaq	1016(%rsp), %rsp
	leaq	256(%rsp), %rsi
	movq	$0, %rax
	jmp 	Lq214_ntt$2
Lq214_ntt$3:
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	vpmovzxdq	(%rsi,%rcx), %ymm5
	vpmovzxdq	32(%rsi,%rcx), %ymm6
	vpmovzxdq	64(%rsi,%rcx), %ymm7
	vpmovzxdq	96(%rsi,%rcx), %ymm8
	vpmovzxdq	128(%rsi,%rcx), %ymm0
	vpmovzxdq	160(%rsi,%rcx), %ymm1
	vpmovzxdq	192(%rsi,%rcx), %ymm2
	vpmovzxdq	224(%rsi,%rcx), %ymm3
	vmovdqu	%ymm5, (%rsp)
	vmovdqu	%ymm6, 32(%rsp)
	vmovdqu	%ymm7, 64(%rsp)
	vmovdqu	%ymm8, 96(%rsp)
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	%ymm1, 160(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm3, 224(%rsp)
	leaq	128(%rax), %rcx
	movq	%rcx, %rdx
	shrq	$3, %rdx
	imulq	$256, %rdx, %rdx
	andq	$7, %rcx
	leaq	(%rdx,%rcx,4), %rcx
	vpmovzxdq	(%rsi,%rcx), %ymm0
	vpmovzxdq	32(%rsi,%rcx), %ymm1
	vpmovzxdq	64(%rsi,%rcx), %ymm2
	vpmovzxdq	96(%rsi,%rcx), %ymm3
	vpmovzxdq	128(%rsi,%rcx), %ymm4
	vpmovzxdq	160(%rsi,%rcx), %ymm5
	vpmovzxdq	192(%rsi,%rcx), %ymm6
	vpmovzxdq	224(%rsi,%rcx), %ymm7
	imulq	$2, %rax, %rcx
	movq	%rsp, %r8
	movq	%rcx, %rdx
	shrq	$3, %rdx
	imulq	$256, %rdx, %rdx
	andq	$7, %rcx
	leaq	(%rdx,%rcx,4), %rcx
	vpsllq	$32, %ymm0, %ymm8
	vpaddq	(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdi,%rcx)
	vpsllq	$32, %ymm1, %ymm8
	vpaddq	32(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 32(%rdi,%rcx)
	vpsllq	$32, %ymm2, %ymm8
	vpaddq	64(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 64(%rdi,%rcx)
	vpsllq	$32, %ymm3, %ymm8
	vpaddq	96(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 96(%rdi,%rcx)
	vpsllq	$32, %ymm4, %ymm8
	vpaddq	128(%r8), %ymm8, %ymm8
	vmovdqu	%ymm8, 128(%rdi,%rcx)
	vpsllq	$32, %ymm5, %ymm5
	vpaddq	160(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rdi,%rcx)
	vpsllq	$32, %ymm6, %ymm5
	vpaddq	192(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rdi,%rcx)
	vpsllq	$32, %ymm7, %ymm5
	vpaddq	224(%r8), %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rdi,%rcx)
	addq	$4, %rax
Lq214_ntt$2:
	cmpq	$128, %rax
	jb  	Lq214_ntt$3
	call	Lnormalize$1
Lq214_ntt$1:
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$9472, %rsp
	vmovdqu	%ymm2, 9440(%rsp)
	vmovdqu	%ymm2, 9408(%rsp)
	vmovdqu	%ymm2, 9376(%rsp)
	vmovdqu	%ymm2, 9344(%rsp)
	vmovdqu	%ymm2, 9312(%rsp)
	vmovdqu	%ymm2, 9280(%rsp)
	vmovdqu	%ymm2, 9248(%rsp)
	vmovdqu	%ymm2, 9216(%rsp)
	vmovdqu	%ymm2, 9184(%rsp)
	vmovdqu	%ymm2, 9152(%rsp)
	vmovdqu	%ymm2, 9120(%rsp)
	vmovdqu	%ymm2, 9088(%rsp)
	vmovdqu	%ymm2, 9056(%rsp)
	vmovdqu	%ymm2, 9024(%rsp)
	vmovdqu	%ymm2, 8992(%rsp)
	vmovdqu	%ymm2, 8960(%rsp)
	vmovdqu	%ymm2, 8928(%rsp)
	vmovdqu	%ymm2, 8896(%rsp)
	vmovdqu	%ymm2, 8864(%rsp)
	vmovdqu	%ymm2, 8832(%rsp)
	vmovdqu	%ymm2, 8800(%rsp)
	vmovdqu	%ymm2, 8768(%rsp)
	vmovdqu	%ymm2, 8736(%rsp)
	vmovdqu	%ymm2, 8704(%rsp)
	vmovdqu	%ymm2, 8672(%rsp)
	vmovdqu	%ymm2, 8640(%rsp)
	vmovdqu	%ymm2, 8608(%rsp)
	vmovdqu	%ymm2, 8576(%rsp)
	vmovdqu	%ymm2, 8544(%rsp)
	vmovdqu	%ymm2, 8512(%rsp)
	vmovdqu	%ymm2, 8480(%rsp)
	vmovdqu	%ymm2, 8448(%rsp)
	vmovdqu	%ymm2, 8416(%rsp)
	vmovdqu	%ymm2, 8384(%rsp)
	vmovdqu	%ymm2, 8352(%rsp)
	vmovdqu	%ymm2, 8320(%rsp)
	vmovdqu	%ymm2, 8288(%rsp)
	vmovdqu	%ymm2, 8256(%rsp)
	vmovdqu	%ymm2, 8224(%rsp)
	vmovdqu	%ymm2, 8192(%rsp)
	vmovdqu	%ymm2, 8160(%rsp)
	vmovdqu	%ymm2, 8128(%rsp)
	vmovdqu	%ymm2, 8096(%rsp)
	vmovdqu	%ymm2, 8064(%rsp)
	vmovdqu	%ymm2, 8032(%rsp)
	vmovdqu	%ymm2, 8000(%rsp)
	vmovdqu	%ymm2, 7968(%rsp)
	vmovdqu	%ymm2, 7936(%rsp)
	vmovdqu	%ymm2, 7904(%rsp)
	vmovdqu	%ymm2, 7872(%rsp)
	vmovdqu	%ymm2, 7840(%rsp)
	vmovdqu	%ymm2, 7808(%rsp)
	vmovdqu	%ymm2, 7776(%rsp)
	vmovdqu	%ymm2, 7744(%rsp)
	vmovdqu	%ymm2, 7712(%rsp)
	vmovdqu	%ymm2, 7680(%rsp)
	vmovdqu	%ymm2, 7648(%rsp)
	vmovdqu	%ymm2, 7616(%rsp)
	vmovdqu	%ymm2, 7584(%rsp)
	vmovdqu	%ymm2, 7552(%rsp)
	vmovdqu	%ymm2, 7520(%rsp)
	vmovdqu	%ymm2, 7488(%rsp)
	vmovdqu	%ymm2, 7456(%rsp)
	vmovdqu	%ymm2, 7424(%rsp)
	vmovdqu	%ymm2, 7392(%rsp)
	vmovdqu	%ymm2, 7360(%rsp)
	vmovdqu	%ymm2, 7328(%rsp)
	vmovdqu	%ymm2, 7296(%rsp)
	vmovdqu	%ymm2, 7264(%rsp)
	vmovdqu	%ymm2, 7232(%rsp)
	vmovdqu	%ymm2, 7200(%rsp)
	vmovdqu	%ymm2, 7168(%rsp)
	vmovdqu	%ymm2, 7136(%rsp)
	vmovdqu	%ymm2, 7104(%rsp)
	vmovdqu	%ymm2, 7072(%rsp)
	vmovdqu	%ymm2, 7040(%rsp)
	vmovdqu	%ymm2, 7008(%rsp)
	vmovdqu	%ymm2, 6976(%rsp)
	vmovdqu	%ymm2, 6944(%rsp)
	vmovdqu	%ymm2, 6912(%rsp)
	vmovdqu	%ymm2, 6880(%rsp)
	vmovdqu	%ymm2, 6848(%rsp)
	vmovdqu	%ymm2, 6816(%rsp)
	vmovdqu	%ymm2, 6784(%rsp)
	vmovdqu	%ymm2, 6752(%rsp)
	vmovdqu	%ymm2, 6720(%rsp)
	vmovdqu	%ymm2, 6688(%rsp)
	vmovdqu	%ymm2, 6656(%rsp)
	vmovdqu	%ymm2, 6624(%rsp)
	vmovdqu	%ymm2, 6592(%rsp)
	vmovdqu	%ymm2, 6560(%rsp)
	vmovdqu	%ymm2, 6528(%rsp)
	vmovdqu	%ymm2, 6496(%rsp)
	vmovdqu	%ymm2, 6464(%rsp)
	vmovdqu	%ymm2, 6432(%rsp)
	vmovdqu	%ymm2, 6400(%rsp)
	vmovdqu	%ymm2, 6368(%rsp)
	vmovdqu	%ymm2, 6336(%rsp)
	vmovdqu	%ymm2, 6304(%rsp)
	vmovdqu	%ymm2, 6272(%rsp)
	vmovdqu	%ymm2, 6240(%rsp)
	vmovdqu	%ymm2, 6208(%rsp)
	vmovdqu	%ymm2, 6176(%rsp)
	vmovdqu	%ymm2, 6144(%rsp)
	vmovdqu	%ymm2, 6112(%rsp)
	vmovdqu	%ymm2, 6080(%rsp)
	vmovdqu	%ymm2, 6048(%rsp)
	vmovdqu	%ymm2, 6016(%rsp)
	vmovdqu	%ymm2, 5984(%rsp)
	vmovdqu	%ymm2, 5952(%rsp)
	vmovdqu	%ymm2, 5920(%rsp)
	vmovdqu	%ymm2, 5888(%rsp)
	vmovdqu	%ymm2, 5856(%rsp)
	vmovdqu	%ymm2, 5824(%rsp)
	vmovdqu	%ymm2, 5792(%rsp)
	vmovdqu	%ymm2, 5760(%rsp)
	vmovdqu	%ymm2, 5728(%rsp)
	vmovdqu	%ymm2, 5696(%rsp)
	vmovdqu	%ymm2, 5664(%rsp)
	vmovdqu	%ymm2, 5632(%rsp)
	vmovdqu	%ymm2, 5600(%rsp)
	vmovdqu	%ymm2, 5568(%rsp)
	vmovdqu	%ymm2, 5536(%rsp)
	vmovdqu	%ymm2, 5504(%rsp)
	vmovdqu	%ymm2, 5472(%rsp)
	vmovdqu	%ymm2, 5440(%rsp)
	vmovdqu	%ymm2, 5408(%rsp)
	vmovdqu	%ymm2, 5376(%rsp)
	vmovdqu	%ymm2, 5344(%rsp)
	vmovdqu	%ymm2, 5312(%rsp)
	vmovdqu	%ymm2, 5280(%rsp)
	vmovdqu	%ymm2, 5248(%rsp)
	vmovdqu	%ymm2, 5216(%rsp)
	vmovdqu	%ymm2, 5184(%rsp)
	vmovdqu	%ymm2, 5152(%rsp)
	vmovdqu	%ymm2, 5120(%rsp)
	vmovdqu	%ymm2, 5088(%rsp)
	vmovdqu	%ymm2, 5056(%rsp)
	vmovdqu	%ymm2, 5024(%rsp)
	vmovdqu	%ymm2, 4992(%rsp)
	vmovdqu	%ymm2, 4960(%rsp)
	vmovdqu	%ymm2, 4928(%rsp)
	vmovdqu	%ymm2, 4896(%rsp)
	vmovdqu	%ymm2, 4864(%rsp)
	vmovdqu	%ymm2, 4832(%rsp)
	vmovdqu	%ymm2, 4800(%rsp)
	vmovdqu	%ymm2, 4768(%rsp)
	vmovdqu	%ymm2, 4736(%rsp)
	vmovdqu	%ymm2, 4704(%rsp)
	vmovdqu	%ymm2, 4672(%rsp)
	vmovdqu	%ymm2, 4640(%rsp)
	vmovdqu	%ymm2, 4608(%rsp)
	vmovdqu	%ymm2, 4576(%rsp)
	vmovdqu	%ymm2, 4544(%rsp)
	vmovdqu	%ymm2, 4512(%rsp)
	vmovdqu	%ymm2, 4480(%rsp)
	vmovdqu	%ymm2, 4448(%rsp)
	vmovdqu	%ymm2, 4416(%rsp)
	vmovdqu	%ymm2, 4384(%rsp)
	vmovdqu	%ymm2, 4352(%rsp)
	vmovdqu	%ymm2, 4320(%rsp)
	vmovdqu	%ymm2, 4288(%rsp)
	vmovdqu	%ymm2, 4256(%rsp)
	vmovdqu	%ymm2, 4224(%rsp)
	vmovdqu	%ymm2, 4192(%rsp)
	vmovdqu	%ymm2, 4160(%rsp)
	vmovdqu	%ymm2, 4128(%rsp)
	vmovdqu	%ymm2, 4096(%rsp)
	vmovdqu	%ymm2, 4064(%rsp)
	vmovdqu	%ymm2, 4032(%rsp)
	vmovdqu	%ymm2, 4000(%rsp)
	vmovdqu	%ymm2, 3968(%rsp)
	vmovdqu	%ymm2, 3936(%rsp)
	vmovdqu	%ymm2, 3904(%rsp)
	vmovdqu	%ymm2, 3872(%rsp)
	vmovdqu	%ymm2, 3840(%rsp)
	vmovdqu	%ymm2, 3808(%rsp)
	vmovdqu	%ymm2, 3776(%rsp)
	vmovdqu	%ymm2, 3744(%rsp)
	vmovdqu	%ymm2, 3712(%rsp)
	vmovdqu	%ymm2, 3680(%rsp)
	vmovdqu	%ymm2, 3648(%rsp)
	vmovdqu	%ymm2, 3616(%rsp)
	vmovdqu	%ymm2, 3584(%rsp)
	vmovdqu	%ymm2, 3552(%rsp)
	vmovdqu	%ymm2, 3520(%rsp)
	vmovdqu	%ymm2, 3488(%rsp)
	vmovdqu	%ymm2, 3456(%rsp)
	vmovdqu	%ymm2, 3424(%rsp)
	vmovdqu	%ymm2, 3392(%rsp)
	vmovdqu	%ymm2, 3360(%rsp)
	vmovdqu	%ymm2, 3328(%rsp)
	vmovdqu	%ymm2, 3296(%rsp)
	vmovdqu	%ymm2, 3264(%rsp)
	vmovdqu	%ymm2, 3232(%rsp)
	vmovdqu	%ymm2, 3200(%rsp)
	vmovdqu	%ymm2, 3168(%rsp)
	vmovdqu	%ymm2, 3136(%rsp)
	vmovdqu	%ymm2, 3104(%rsp)
	vmovdqu	%ymm2, 3072(%rsp)
	vmovdqu	%ymm2, 3040(%rsp)
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	%ymm2, 2976(%rsp)
	vmovdqu	%ymm2, 2944(%rsp)
	vmovdqu	%ymm2, 2912(%rsp)
	vmovdqu	%ymm2, 2880(%rsp)
	vmovdqu	%ymm2, 2848(%rsp)
	vmovdqu	%ymm2, 2816(%rsp)
	vmovdqu	%ymm2, 2784(%rsp)
	vmovdqu	%ymm2, 2752(%rsp)
	vmovdqu	%ymm2, 2720(%rsp)
	vmovdqu	%ymm2, 2688(%rsp)
	vmovdqu	%ymm2, 2656(%rsp)
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	q214_add, %function
q214_add:
	movq	%rsp, %r10
	andq	$-8, %rsp
	lfence
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lq214_add$2
Lq214_add$3:
	vmovdqu	(%rdi,%rcx), %ymm5
	vpaddd	(%rsi,%rcx), %ymm5, %ymm5
	vmovdqu	%ymm5, (%rdi,%rcx)
	addq	$32, %rcx
Lq214_add$2:
	cmpq	$8192, %rcx
	jb  	Lq214_add$3
	call	Lnormalize$1
Lq214_add$1:
	movq	%r10, %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$8, %rsp
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
Linverse_layer$1:
	movq	$0, %rdx
	jmp 	Linverse_layer$2
Linverse_layer$3:
	imulq	$2, %rdx, %r8
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%r8, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vmovdqu	(%rsi,%r11), %ymm5
	vpsrlq	$32, %ymm5, %ymm5
	vpand	glob_data + 25440(%rip), %ymm5, %ymm5
	vmovdqu	32(%rsi,%r11), %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpand	glob_data + 25440(%rip), %ymm6, %ymm6
	vmovdqu	64(%rsi,%r11), %ymm7
	vpsrlq	$32, %ymm7, %ymm7
	vpand	glob_data + 25440(%rip), %ymm7, %ymm7
	vmovdqu	96(%rsi,%r11), %ymm8
	vpsrlq	$32, %ymm8, %ymm8
	vpand	glob_data + 25440(%rip), %ymm8, %ymm8
	vmovdqu	128(%rsi,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm0
	vmovdqu	160(%rsi,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm1
	vmovdqu	192(%rsi,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm2
	vmovdqu	224(%rsi,%r11), %ymm9
	vpsrlq	$32, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm3
	vmovdqu	%ymm5, 32(%rsp)
	vmovdqu	%ymm6, 64(%rsp)
	vmovdqu	%ymm7, 96(%rsp)
	vmovdqu	%ymm8, 128(%rsp)
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	%ymm1, 192(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm3, 256(%rsp)
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%r8, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vmovdqu	(%rsi,%r11), %ymm5
	vpsrlq	$0, %ymm5, %ymm5
	vpand	glob_data + 25440(%rip), %ymm5, %ymm5
	vmovdqu	32(%rsi,%r11), %ymm6
	vpsrlq	$0, %ymm6, %ymm6
	vpand	glob_data + 25440(%rip), %ymm6, %ymm6
	vmovdqu	64(%rsi,%r11), %ymm7
	vpsrlq	$0, %ymm7, %ymm7
	vpand	glob_data + 25440(%rip), %ymm7, %ymm7
	vmovdqu	96(%rsi,%r11), %ymm8
	vpsrlq	$0, %ymm8, %ymm8
	vpand	glob_data + 25440(%rip), %ymm8, %ymm8
	vmovdqu	128(%rsi,%r11), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm0
	vmovdqu	160(%rsi,%r11), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm1
	vmovdqu	192(%rsi,%r11), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm2
	vmovdqu	224(%rsi,%r11), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm3
	leaq	32(%rsp), %r9
	vpaddq	(%r9), %ymm5, %ymm5
	vpaddq	32(%r9), %ymm6, %ymm6
	vpaddq	64(%r9), %ymm7, %ymm7
	vpaddq	96(%r9), %ymm8, %ymm8
	vpaddq	128(%r9), %ymm0, %ymm0
	vpaddq	160(%r9), %ymm1, %ymm1
	vpaddq	192(%r9), %ymm2, %ymm2
	vpaddq	224(%r9), %ymm3, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	movq	%rdx, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%rdx, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rdi,%r11)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rdi,%r11)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rdi,%r11)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rdi,%r11)
	vpermd	%ymm0, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rdi,%r11)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rdi,%r11)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rdi,%r11)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rdi,%r11)
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	andq	$7, %r8
	leaq	(%r11,%r8,4), %r8
	vmovdqu	(%rsi,%r8), %ymm5
	vpsrlq	$0, %ymm5, %ymm5
	vpand	glob_data + 25440(%rip), %ymm5, %ymm5
	vmovdqu	32(%rsi,%r8), %ymm6
	vpsrlq	$0, %ymm6, %ymm6
	vpand	glob_data + 25440(%rip), %ymm6, %ymm6
	vmovdqu	64(%rsi,%r8), %ymm7
	vpsrlq	$0, %ymm7, %ymm7
	vpand	glob_data + 25440(%rip), %ymm7, %ymm7
	vmovdqu	96(%rsi,%r8), %ymm8
	vpsrlq	$0, %ymm8, %ymm8
	vpand	glob_data + 25440(%rip), %ymm8, %ymm8
	vmovdqu	128(%rsi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm0
	vmovdqu	160(%rsi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm1
	vmovdqu	192(%rsi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm2
	vmovdqu	224(%rsi,%r8), %ymm9
	vpsrlq	$0, %ymm9, %ymm9
	vpand	glob_data + 25440(%rip), %ymm9, %ymm3
	leaq	32(%rsp), %r8
	leaq	glob_data + 26368(%rip), %r9
	vpaddq	(%r9), %ymm5, %ymm5
	vpaddq	32(%r9), %ymm6, %ymm6
	vpaddq	64(%r9), %ymm7, %ymm7
	vpaddq	96(%r9), %ymm8, %ymm8
	vpaddq	128(%r9), %ymm0, %ymm0
	vpaddq	160(%r9), %ymm1, %ymm1
	vpaddq	192(%r9), %ymm2, %ymm2
	vpaddq	224(%r9), %ymm3, %ymm3
	vpsubq	(%r8), %ymm5, %ymm5
	vpsubq	32(%r8), %ymm6, %ymm6
	vpsubq	64(%r8), %ymm7, %ymm7
	vpsubq	96(%r8), %ymm8, %ymm8
	vpsubq	128(%r8), %ymm0, %ymm0
	vpsubq	160(%r8), %ymm1, %ymm1
	vpsubq	192(%r8), %ymm2, %ymm2
	vpsubq	224(%r8), %ymm3, %ymm3
	leaq	glob_data + 8512(%rip), %r8
	movq	%rdx, %r11
	andq	%rcx, %r11
	shrq	$2, %r11
	addq	%rax, %r11
	imulq	$256, %r11, %r11
	leaq	(%r8,%r11), %r8
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 288(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 320(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 352(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 384(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 416(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	160(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 448(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	192(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	160(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 480(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	224(%r8), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm5
	vpmuludq	192(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 512(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 544(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 576(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 608(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 640(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 672(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 704(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%r8), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 736(%rsp)
	leaq	288(%rsp), %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	leaq	128(%rdx), %r8
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	andq	$7, %r8
	leaq	(%r11,%r8,4), %r8
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rdi,%r8)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rdi,%r8)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rdi,%r8)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rdi,%r8)
	vpermd	%ymm0, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rdi,%r8)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rdi,%r8)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rdi,%r8)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rdi,%r8)
	addq	$4, %rdx
Linverse_layer$2:
	cmpq	$128, %rdx
	jb  	Linverse_layer$3
	ret
Lforward_layer$1:
	movq	$0, %r8
	jmp 	Lforward_layer$2
Lforward_layer$3:
	leaq	glob_data + 16960(%rip), %rsi
	movq	%r8, %r11
	andq	%rcx, %r11
	shrq	$2, %r11
	addq	%rax, %r11
	imulq	$256, %r11, %r11
	leaq	(%rsi,%r11), %rsi
	leaq	128(%r8), %r9
	movq	%r9, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vpmovzxdq	(%rdi,%r11), %ymm5
	vpmovzxdq	32(%rdi,%r11), %ymm6
	vpmovzxdq	64(%rdi,%r11), %ymm7
	vpmovzxdq	96(%rdi,%r11), %ymm8
	vpmovzxdq	128(%rdi,%r11), %ymm0
	vpmovzxdq	160(%rdi,%r11), %ymm1
	vpmovzxdq	192(%rdi,%r11), %ymm2
	vpmovzxdq	224(%rdi,%r11), %ymm3
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 544(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 576(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 608(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 640(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 672(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	160(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 704(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	192(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	160(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	128(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	96(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	%ymm9, 736(%rsp)
	vpxor	%ymm9, %ymm9, %ymm9
	vpmuludq	224(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm5
	vpmuludq	192(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 768(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	32(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 800(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	64(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 832(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	96(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 864(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	128(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 896(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	160(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 928(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 960(%rsp)
	vpxor	%ymm5, %ymm5, %ymm5
	vpmuludq	224(%rsi), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vmovdqu	%ymm5, 992(%rsp)
	leaq	544(%rsp), %r9
	vmovdqu	(%r9), %ymm5
	vmovdqu	256(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	32(%r9), %ymm15, %ymm6
	vmovdqu	288(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	64(%r9), %ymm15, %ymm7
	vmovdqu	320(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	96(%r9), %ymm15, %ymm8
	vmovdqu	352(%r9), %ymm0
	vpmuludq	glob_data + 25504(%rip), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$32, %ymm0, %ymm0
	vpmuludq	glob_data + 25472(%rip), %ymm0, %ymm15
	vpaddq	128(%r9), %ymm15, %ymm0
	vmovdqu	384(%r9), %ymm1
	vpmuludq	glob_data + 25504(%rip), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$32, %ymm1, %ymm1
	vpmuludq	glob_data + 25472(%rip), %ymm1, %ymm15
	vpaddq	160(%r9), %ymm15, %ymm1
	vmovdqu	416(%r9), %ymm2
	vpmuludq	glob_data + 25504(%rip), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpsrlq	$32, %ymm2, %ymm2
	vpmuludq	glob_data + 25472(%rip), %ymm2, %ymm15
	vpaddq	192(%r9), %ymm15, %ymm2
	vmovdqu	448(%r9), %ymm3
	vpmuludq	glob_data + 25504(%rip), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpsrlq	$32, %ymm3, %ymm3
	vpmuludq	glob_data + 25472(%rip), %ymm3, %ymm15
	vpaddq	224(%r9), %ymm15, %ymm3
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vmovdqu	%ymm5, 32(%rsp)
	vmovdqu	%ymm6, 64(%rsp)
	vmovdqu	%ymm7, 96(%rsp)
	vmovdqu	%ymm8, 128(%rsp)
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	%ymm1, 192(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm3, 256(%rsp)
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%r8, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vpmovzxdq	(%rdi,%r11), %ymm5
	vpmovzxdq	32(%rdi,%r11), %ymm6
	vpmovzxdq	64(%rdi,%r11), %ymm7
	vpmovzxdq	96(%rdi,%r11), %ymm8
	vpmovzxdq	128(%rdi,%r11), %ymm0
	vpmovzxdq	160(%rdi,%r11), %ymm1
	vpmovzxdq	192(%rdi,%r11), %ymm2
	vpmovzxdq	224(%rdi,%r11), %ymm3
	leaq	32(%rsp), %rsi
	vpaddq	(%rsi), %ymm5, %ymm5
	vpaddq	32(%rsi), %ymm6, %ymm6
	vpaddq	64(%rsi), %ymm7, %ymm7
	vpaddq	96(%rsi), %ymm8, %ymm8
	vpaddq	128(%rsi), %ymm0, %ymm0
	vpaddq	160(%rsi), %ymm1, %ymm1
	vpaddq	192(%rsi), %ymm2, %ymm2
	vpaddq	224(%rsi), %ymm3, %ymm3
	vmovdqu	%ymm5, 288(%rsp)
	vmovdqu	%ymm6, 320(%rsp)
	vmovdqu	%ymm7, 352(%rsp)
	vmovdqu	%ymm8, 384(%rsp)
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	%ymm1, 448(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm3, 512(%rsp)
	movq	%r8, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	movq	%r8, %r9
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vpmovzxdq	(%rdi,%r11), %ymm0
	vpmovzxdq	32(%rdi,%r11), %ymm1
	vpmovzxdq	64(%rdi,%r11), %ymm2
	vpmovzxdq	96(%rdi,%r11), %ymm3
	vpmovzxdq	128(%rdi,%r11), %ymm4
	vpmovzxdq	160(%rdi,%r11), %ymm5
	vpmovzxdq	192(%rdi,%r11), %ymm6
	vpmovzxdq	224(%rdi,%r11), %ymm7
	leaq	32(%rsp), %rsi
	leaq	glob_data + 26368(%rip), %r9
	vpaddq	(%r9), %ymm0, %ymm0
	vpaddq	32(%r9), %ymm1, %ymm1
	vpaddq	64(%r9), %ymm2, %ymm2
	vpaddq	96(%r9), %ymm3, %ymm3
	vpaddq	128(%r9), %ymm4, %ymm4
	vpaddq	160(%r9), %ymm5, %ymm5
	vpaddq	192(%r9), %ymm6, %ymm6
	vpaddq	224(%r9), %ymm7, %ymm7
	vpsubq	(%rsi), %ymm0, %ymm0
	vpsubq	32(%rsi), %ymm1, %ymm1
	vpsubq	64(%rsi), %ymm2, %ymm2
	vpsubq	96(%rsi), %ymm3, %ymm3
	vpsubq	128(%rsi), %ymm4, %ymm4
	vpsubq	160(%rsi), %ymm5, %ymm5
	vpsubq	192(%rsi), %ymm6, %ymm6
	vpsubq	224(%rsi), %ymm7, %ymm7
	imulq	$2, %r8, %r9
	leaq	288(%rsp), %rsi
	movq	%r9, %r11
	shrq	$3, %r11
	imulq	$256, %r11, %r11
	andq	$7, %r9
	leaq	(%r11,%r9,4), %r11
	vpsllq	$32, %ymm0, %ymm8
	vpaddq	(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdx,%r11)
	vpsllq	$32, %ymm1, %ymm8
	vpaddq	32(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, 32(%rdx,%r11)
	vpsllq	$32, %ymm2, %ymm8
	vpaddq	64(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, 64(%rdx,%r11)
	vpsllq	$32, %ymm3, %ymm8
	vpaddq	96(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, 96(%rdx,%r11)
	vpsllq	$32, %ymm4, %ymm8
	vpaddq	128(%rsi), %ymm8, %ymm8
	vmovdqu	%ymm8, 128(%rdx,%r11)
	vpsllq	$32, %ymm5, %ymm5
	vpaddq	160(%rsi), %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rdx,%r11)
	vpsllq	$32, %ymm6, %ymm5
	vpaddq	192(%rsi), %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rdx,%r11)
	vpsllq	$32, %ymm7, %ymm5
	vpaddq	224(%rsi), %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rdx,%r11)
	addq	$4, %r8
Lforward_layer$2:
	cmpq	$128, %r8
	jb  	Lforward_layer$3
	ret
Lnormalize$1:
	movq	$0, %rax
	jmp 	Lnormalize$2
Lnormalize$3:
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	vpmovzxdq	(%rdi,%rcx), %ymm5
	vpmovzxdq	32(%rdi,%rcx), %ymm6
	vpmovzxdq	64(%rdi,%rcx), %ymm7
	vpmovzxdq	96(%rdi,%rcx), %ymm8
	vpmovzxdq	128(%rdi,%rcx), %ymm0
	vpmovzxdq	160(%rdi,%rcx), %ymm1
	vpmovzxdq	192(%rdi,%rcx), %ymm2
	vpmovzxdq	224(%rdi,%rcx), %ymm3
	vpsrlq	$25, %ymm3, %ymm4
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm5
	leaq	glob_data + 26112(%rip), %rdx
	vpxor	%ymm4, %ymm4, %ymm4
	vpaddq	(%rdx), %ymm5, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	32(%rdx), %ymm6, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	64(%rdx), %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	96(%rdx), %ymm8, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	128(%rdx), %ymm0, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	160(%rdx), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	192(%rdx), %ymm2, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpaddq	224(%rdx), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$27, %ymm4, %ymm4
	vpsllq	$8, %ymm4, %ymm9
	vpsubq	%ymm4, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsrlq	$27, %ymm5, %ymm4
	vpand	glob_data + 25568(%rip), %ymm5, %ymm5
	vpaddq	%ymm4, %ymm6, %ymm6
	vpsrlq	$27, %ymm6, %ymm4
	vpand	glob_data + 25568(%rip), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm7
	vpsrlq	$27, %ymm7, %ymm4
	vpand	glob_data + 25568(%rip), %ymm7, %ymm7
	vpaddq	%ymm4, %ymm8, %ymm8
	vpsrlq	$27, %ymm8, %ymm4
	vpand	glob_data + 25568(%rip), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm0, %ymm0
	vpsrlq	$27, %ymm0, %ymm4
	vpand	glob_data + 25568(%rip), %ymm0, %ymm0
	vpaddq	%ymm4, %ymm1, %ymm1
	vpsrlq	$27, %ymm1, %ymm4
	vpand	glob_data + 25568(%rip), %ymm1, %ymm1
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsrlq	$27, %ymm2, %ymm4
	vpand	glob_data + 25568(%rip), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm3, %ymm3
	vpand	glob_data + 25536(%rip), %ymm3, %ymm3
	movq	%rax, %rcx
	shrq	$3, %rcx
	imulq	$256, %rcx, %rcx
	movq	%rax, %rdx
	andq	$7, %rdx
	leaq	(%rcx,%rdx,4), %rcx
	vmovdqu	glob_data + 25408(%rip), %ymm9
	vpermd	%ymm5, %ymm9, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	vpermd	%ymm6, %ymm9, %ymm5
	vmovdqu	%xmm5, 32(%rdi,%rcx)
	vpermd	%ymm7, %ymm9, %ymm5
	vmovdqu	%xmm5, 64(%rdi,%rcx)
	vpermd	%ymm8, %ymm9, %ymm5
	vmovdqu	%xmm5, 96(%rdi,%rcx)
	vpermd	%ymm0, %ymm9, %ymm5
	vmovdqu	%xmm5, 128(%rdi,%rcx)
	vpermd	%ymm1, %ymm9, %ymm5
	vmovdqu	%xmm5, 160(%rdi,%rcx)
	vpermd	%ymm2, %ymm9, %ymm5
	vmovdqu	%xmm5, 192(%rdi,%rcx)
	vpermd	%ymm3, %ymm9, %ymm5
	vmovdqu	%xmm5, 224(%rdi,%rcx)
	addq	$4, %rax
Lnormalize$2:
	cmpq	$256, %rax
	jb  	Lnormalize$3
	ret
	.data
	.p2align	5
glob_data:
G$LOWEST_BIT:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
	.byte	  1,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
G$PAIR_SPREAD:
	.byte	 64,   0,   0,   0,   0,   0,   0,   0,  16,   0,   0,   0,   0,   0,   0,   0
	.byte	  4,   0,   0,   0,   0,   0,   0,   0,   1,   0,   0,   0,   0,   0,   0,   0
G$INVERSE_SCALE:
	.byte	  3, 255, 255,   7,   0,   0,   0,   0,   3, 255, 255,   7,   0,   0,   0,   0
	.byte	  3, 255, 255,   7,   0,   0,   0,   0,   3, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 251,   1,   0,   0,   0,   0, 255, 255, 251,   1,   0,   0,   0,   0
	.byte	255, 255, 251,   1,   0,   0,   0,   0, 255, 255, 251,   1,   0,   0,   0,   0
G$GAMMAS:
	.byte	 66, 139, 221,   6,   0,   0,   0,   0, 191, 115,  34,   1,   0,   0,   0,   0
	.byte	128,  37, 135,   4,   0,   0,   0,   0, 129, 217, 120,   3,   0,   0,   0,   0
	.byte	158,  46, 189,   0,   0,   0,   0,   0,  97, 209,  66,   7,   0,   0,   0,   0
	.byte	196,  26, 249,   2,   0,   0,   0,   0,  59, 229,   6,   5,   0,   0,   0,   0
	.byte	123, 227, 185,   5,   0,   0,   0,   0, 132,  28,  70,   2,   0,   0,   0,   0
	.byte	132, 135, 170,   3,   0,   0,   0,   0, 123, 120,  85,   4,   0,   0,   0,   0
	.byte	197, 147, 255,   2,   0,   0,   0,   0,  58, 108,   0,   5,   0,   0,   0,   0
	.byte	209, 182, 148,   0,   0,   0,   0,   0,  46,  73, 107,   7,   0,   0,   0,   0
	.byte	173, 116, 113,   1,   0,   0,   0,   0,  82, 139, 142,   6,   0,   0,   0,   0
	.byte	  2, 214, 228,   6,   0,   0,   0,   0, 253,  41,  27,   1,   0,   0,   0,   0
	.byte	 54, 163, 114,   0,   0,   0,   0,   0, 201,  92, 141,   7,   0,   0,   0,   0
	.byte	156, 166, 211,   6,   0,   0,   0,   0,  99,  89,  44,   1,   0,   0,   0,   0
	.byte	 56, 233, 146,   7,   0,   0,   0,   0, 199,  22, 109,   0,   0,   0,   0,   0
	.byte	 41,  82,  16,   3,   0,   0,   0,   0, 214, 173, 239,   4,   0,   0,   0,   0
	.byte	  1, 236,   3,   0,   0,   0,   0,   0, 254,  19, 252,   1,   0,   0,   0,   0
	.byte	 52, 172, 161,   0,   0,   0,   0,   0, 203,  83,  94,   1,   0,   0,   0,   0
	.byte	 82,  54, 123,   6,   0,   0,   0,   0, 175, 200, 132,   1,   0,   0,   0,   0
	.byte	125,  54, 133,   3,   0,   0,   0,   0, 132, 200, 122,   4,   0,   0,   0,   0
	.byte	 98, 183, 162,   1,   0,   0,   0,   0, 157,  72,  93,   6,   0,   0,   0,   0
	.byte	245, 110, 103,   1,   0,   0,   0,   0,  10, 145, 152,   6,   0,   0,   0,   0
	.byte	112, 171, 241,   4,   0,   0,   0,   0, 143,  84,  14,   3,   0,   0,   0,   0
	.byte	152, 242, 131,   4,   0,   0,   0,   0, 103,  13, 124,   3,   0,   0,   0,   0
	.byte	 78,  24, 166,   2,   0,   0,   0,   0, 177, 231,  89,   5,   0,   0,   0,   0
	.byte	 18, 131,   4,   5,   0,   0,   0,   0, 237, 124, 251,   2,   0,   0,   0,   0
	.byte	 45,  40, 243,   2,   0,   0,   0,   0, 210, 215,  12,   5,   0,   0,   0,   0
	.byte	 45, 196,  57,   3,   0,   0,   0,   0, 210,  59, 198,   4,   0,   0,   0,   0
	.byte	 70, 143, 242,   5,   0,   0,   0,   0, 185, 112,  13,   2,   0,   0,   0,   0
	.byte	165, 222, 119,   0,   0,   0,   0,   0,  90,  33, 136,   7,   0,   0,   0,   0
	.byte	  1, 223, 216,   4,   0,   0,   0,   0, 254,  32,  39,   3,   0,   0,   0,   0
	.byte	202,  45, 148,   0,   0,   0,   0,   0,  53, 210, 107,   7,   0,   0,   0,   0
	.byte	232, 133, 164,   0,   0,   0,   0,   0,  23, 122,  91,   1,   0,   0,   0,   0
	.byte	  1, 126, 150,   1,   0,   0,   0,   0, 254, 129, 105,   0,   0,   0,   0,   0
	.byte	 14, 149, 177,   6,   0,   0,   0,   0, 243, 105,  78,   1,   0,   0,   0,   0
	.byte	 31,  50,  72,   0,   0,   0,   0,   0, 226, 204, 183,   7,   0,   0,   0,   0
	.byte	108, 203,  69,   0,   0,   0,   0,   0, 147,  52, 186,   7,   0,   0,   0,   0
	.byte	205,  85,  13,   5,   0,   0,   0,   0,  50, 170, 242,   2,   0,   0,   0,   0
	.byte	120, 250, 247,   6,   0,   0,   0,   0, 135,   5,   8,   1,   0,   0,   0,   0
	.byte	 37, 186,  80,   4,   0,   0,   0,   0, 218,  69, 175,   3,   0,   0,   0,   0
	.byte	199,  87,  99,   6,   0,   0,   0,   0,  56, 168, 156,   1,   0,   0,   0,   0
	.byte	 33,  54,   1,   4,   0,   0,   0,   0, 222, 201, 254,   3,   0,   0,   0,   0
	.byte	104, 253,  80,   1,   0,   0,   0,   0, 151,   2, 175,   6,   0,   0,   0,   0
	.byte	  6, 228,   7,   0,   0,   0,   0,   0, 249,  27, 248,   7,   0,   0,   0,   0
	.byte	 98, 173, 237,   0,   0,   0,   0,   0, 157,  82,  18,   7,   0,   0,   0,   0
	.byte	 69, 104, 249,   7,   0,   0,   0,   0, 186, 151,   6,   0,   0,   0,   0,   0
	.byte	212,  89, 230,   7,   0,   0,   0,   0,  43, 166,  25,   0,   0,   0,   0,   0
	.byte	249,  86, 122,   3,   0,   0,   0,   0,   6, 169, 133,   4,   0,   0,   0,   0
	.byte	204, 172, 236,   0,   0,   0,   0,   0,  51,  83,  19,   1,   0,   0,   0,   0
	.byte	123, 146, 203,   1,   0,   0,   0,   0, 132, 109,  52,   0,   0,   0,   0,   0
	.byte	234, 118,  91,   3,   0,   0,   0,   0,  23, 136, 164,   4,   0,   0,   0,   0
	.byte	241, 189, 136,   6,   0,   0,   0,   0,  16,  65, 119,   1,   0,   0,   0,   0
	.byte	201, 226,  24,   1,   0,   0,   0,   0,  54,  29, 231,   6,   0,   0,   0,   0
	.byte	171, 209, 223,   6,   0,   0,   0,   0,  84,  46,  32,   1,   0,   0,   0,   0
	.byte	 16,  69,  47,   2,   0,   0,   0,   0, 239, 186, 208,   5,   0,   0,   0,   0
	.byte	 89,  86, 145,   4,   0,   0,   0,   0, 166, 169, 110,   3,   0,   0,   0,   0
	.byte	105, 181, 110,   2,   0,   0,   0,   0, 150,  74, 145,   5,   0,   0,   0,   0
	.byte	206,  98, 102,   3,   0,   0,   0,   0,  49, 157, 153,   4,   0,   0,   0,   0
	.byte	255,  36, 187,   4,   0,   0,   0,   0,   0, 219,  68,   3,   0,   0,   0,   0
	.byte	 47,  14, 238,   2,   0,   0,   0,   0, 208, 241,  17,   5,   0,   0,   0,   0
	.byte	 58, 140, 193,   3,   0,   0,   0,   0, 197, 115,  62,   4,   0,   0,   0,   0
	.byte	 39, 137, 217,   5,   0,   0,   0,   0, 216, 118,  38,   2,   0,   0,   0,   0
	.byte	121, 164,  86,   2,   0,   0,   0,   0, 134,  91, 169,   5,   0,   0,   0,   0
	.byte	 95,  55,   7,   0,   0,   0,   0,   0, 160, 200, 248,   7,   0,   0,   0,   0
	.byte	238,  93, 240,   1,   0,   0,   0,   0,  17, 162,  15,   0,   0,   0,   0,   0
	.byte	183, 250,  87,   1,   0,   0,   0,   0,  72,   5, 168,   0,   0,   0,   0,   0
	.byte	232,  50,  13,   1,   0,   0,   0,   0,  25, 204, 242,   6,   0,   0,   0,   0
	.byte	255,  53, 198,   5,   0,   0,   0,   0,   2, 201,  57,   2,   0,   0,   0,   0
	.byte	 54,  64, 107,   7,   0,   0,   0,   0, 201, 191, 148,   0,   0,   0,   0,   0
	.byte	 36,  42, 225,   3,   0,   0,   0,   0, 219, 213,  30,   4,   0,   0,   0,   0
	.byte	199,  22,  72,   3,   0,   0,   0,   0,  56, 233, 183,   4,   0,   0,   0,   0
	.byte	  9,  73,  13,   1,   0,   0,   0,   0, 246, 182, 242,   6,   0,   0,   0,   0
	.byte	 89,  97,   5,   6,   0,   0,   0,   0, 166, 158, 250,   1,   0,   0,   0,   0
	.byte	160, 133, 216,   0,   0,   0,   0,   0,  95, 122,  39,   7,   0,   0,   0,   0
	.byte	  3, 136, 230,   3,   0,   0,   0,   0, 252, 119,  25,   4,   0,   0,   0,   0
	.byte	148,   8, 180,   3,   0,   0,   0,   0, 107, 247,  75,   4,   0,   0,   0,   0
	.byte	189, 107,  24,   5,   0,   0,   0,   0,  66, 148, 231,   2,   0,   0,   0,   0
	.byte	182,  98,  62,   1,   0,   0,   0,   0,  73, 157, 193,   6,   0,   0,   0,   0
	.byte	 15,  54,  98,   5,   0,   0,   0,   0, 240, 201, 157,   2,   0,   0,   0,   0
	.byte	 35, 157, 184,   7,   0,   0,   0,   0, 220,  98,  71,   0,   0,   0,   0,   0
	.byte	177,  96, 248,   0,   0,   0,   0,   0,  78, 159,   7,   1,   0,   0,   0,   0
	.byte	196, 208, 195,   1,   0,   0,   0,   0,  59,  47,  60,   0,   0,   0,   0,   0
	.byte	 97, 219, 194,   6,   0,   0,   0,   0, 160,  35,  61,   1,   0,   0,   0,   0
	.byte	251, 234, 213,   7,   0,   0,   0,   0,   6,  20,  42,   0,   0,   0,   0,   0
	.byte	176, 100,  44,   0,   0,   0,   0,   0,  79, 155, 211,   7,   0,   0,   0,   0
	.byte	 15,  30,  58,   3,   0,   0,   0,   0, 240, 225, 197,   4,   0,   0,   0,   0
	.byte	235, 118, 157,   7,   0,   0,   0,   0,  20, 137,  98,   0,   0,   0,   0,   0
	.byte	 11, 112, 237,   0,   0,   0,   0,   0, 244, 143,  18,   7,   0,   0,   0,   0
	.byte	 45,  48,  37,   5,   0,   0,   0,   0, 210, 207, 218,   2,   0,   0,   0,   0
	.byte	 53, 176, 242,   6,   0,   0,   0,   0, 202,  79,  13,   1,   0,   0,   0,   0
	.byte	 82,  86,  60,   4,   0,   0,   0,   0, 173, 169, 195,   3,   0,   0,   0,   0
	.byte	137,  26, 111,   2,   0,   0,   0,   0, 118, 229, 144,   5,   0,   0,   0,   0
	.byte	 56, 127, 155,   7,   0,   0,   0,   0, 199, 128, 100,   0,   0,   0,   0,   0
	.byte	224, 150, 172,   1,   0,   0,   0,   0,  31, 105,  83,   6,   0,   0,   0,   0
	.byte	 43, 111, 205,   1,   0,   0,   0,   0, 212, 144,  50,   6,   0,   0,   0,   0
	.byte	132,   2,  73,   6,   0,   0,   0,   0, 123, 253, 182,   1,   0,   0,   0,   0
	.byte	252, 152,  41,   1,   0,   0,   0,   0,   3, 103, 214,   0,   0,   0,   0,   0
	.byte	234, 199,  18,   1,   0,   0,   0,   0,  21,  56, 237,   0,   0,   0,   0,   0
	.byte	  5, 229, 103,   4,   0,   0,   0,   0, 252,  25, 152,   3,   0,   0,   0,   0
	.byte	182,  34,  65,   5,   0,   0,   0,   0,  75, 220, 190,   2,   0,   0,   0,   0
	.byte	135,  42,  58,   1,   0,   0,   0,   0, 120, 213, 197,   6,   0,   0,   0,   0
	.byte	  8,  56, 203,   7,   0,   0,   0,   0, 247, 199,  52,   0,   0,   0,   0,   0
	.byte	244,  26, 134,   7,   0,   0,   0,   0,  11, 229, 121,   0,   0,   0,   0,   0
	.byte	163, 118, 228,   4,   0,   0,   0,   0,  92, 137,  27,   3,   0,   0,   0,   0
	.byte	131,  46,  15,   5,   0,   0,   0,   0, 124, 209, 240,   2,   0,   0,   0,   0
	.byte	 38, 140, 112,   0,   0,   0,   0,   0, 217, 115, 143,   7,   0,   0,   0,   0
	.byte	191, 252,  39,   7,   0,   0,   0,   0,  64,   3, 216,   0,   0,   0,   0,   0
	.byte	181, 184,  51,   2,   0,   0,   0,   0,  74,  71, 204,   5,   0,   0,   0,   0
	.byte	194, 206,   5,   0,   0,   0,   0,   0,  61,  49, 250,   7,   0,   0,   0,   0
	.byte	206, 164, 175,   5,   0,   0,   0,   0,  49,  91,  80,   2,   0,   0,   0,   0
	.byte	232, 255,  41,   2,   0,   0,   0,   0,  23,   0, 214,   5,   0,   0,   0,   0
	.byte	 27, 208, 106,   7,   0,   0,   0,   0, 228,  47, 149,   0,   0,   0,   0,   0
	.byte	 95,  98, 123,   1,   0,   0,   0,   0, 160, 157, 132,   0,   0,   0,   0,   0
	.byte	172, 118,  81,   0,   0,   0,   0,   0,  83, 137, 174,   1,   0,   0,   0,   0
	.byte	 32, 245, 220,   0,   0,   0,   0,   0, 225,   9,  35,   7,   0,   0,   0,   0
	.byte	134, 228,  20,   1,   0,   0,   0,   0, 123,  26, 235,   6,   0,   0,   0,   0
	.byte	123,  86,  39,   0,   0,   0,   0,   0, 132, 169, 216,   7,   0,   0,   0,   0
	.byte	152,  44, 218,   5,   0,   0,   0,   0, 103, 211,  37,   2,   0,   0,   0,   0
	.byte	 94, 114, 178,   1,   0,   0,   0,   0, 161, 141,  77,   6,   0,   0,   0,   0
	.byte	202,  65,  72,   7,   0,   0,   0,   0,  53, 190, 183,   0,   0,   0,   0,   0
	.byte	  6,   6, 147,   5,   0,   0,   0,   0, 249, 249, 108,   2,   0,   0,   0,   0
	.byte	251, 185, 199,   1,   0,   0,   0,   0,   4,  70,  56,   6,   0,   0,   0,   0
	.byte	125,  62, 164,   5,   0,   0,   0,   0, 130, 193,  91,   2,   0,   0,   0,   0
	.byte	 49, 113, 108,   3,   0,   0,   0,   0, 206, 142, 147,   4,   0,   0,   0,   0
	.byte	117, 209, 165,   7,   0,   0,   0,   0, 138,  46,  90,   0,   0,   0,   0,   0
	.byte	  3, 218, 141,   4,   0,   0,   0,   0, 252,  37, 114,   3,   0,   0,   0,   0
	.byte	177,  37, 199,   4,   0,   0,   0,   0,  78, 218,  56,   3,   0,   0,   0,   0
	.byte	 35, 156,  25,   6,   0,   0,   0,   0, 220,  99, 230,   1,   0,   0,   0,   0
	.byte	231,  78, 152,   0,   0,   0,   0,   0,  24, 177, 103,   1,   0,   0,   0,   0
	.byte	 90, 115,  68,   1,   0,   0,   0,   0, 165, 140, 187,   0,   0,   0,   0,   0
	.byte	239, 146,  88,   0,   0,   0,   0,   0,  18, 108, 167,   7,   0,   0,   0,   0
	.byte	242, 104, 109,   2,   0,   0,   0,   0,  15, 150, 146,   5,   0,   0,   0,   0
	.byte	 50, 179, 186,   3,   0,   0,   0,   0, 205,  76,  69,   4,   0,   0,   0,   0
	.byte	  0, 220,  27,   5,   0,   0,   0,   0, 255,  35, 228,   2,   0,   0,   0,   0
	.byte	154, 251,  53,   5,   0,   0,   0,   0, 101,   4, 202,   2,   0,   0,   0,   0
	.byte	181, 229, 186,   0,   0,   0,   0,   0,  74,  26,  69,   7,   0,   0,   0,   0
	.byte	205, 231, 117,   1,   0,   0,   0,   0,  50,  24, 138,   6,   0,   0,   0,   0
	.byte	 23,  29, 252,   6,   0,   0,   0,   0, 232, 226,   3,   1,   0,   0,   0,   0
	.byte	148,   2, 216,   4,   0,   0,   0,   0, 107, 253,  39,   3,   0,   0,   0,   0
	.byte	250,  81, 212,   0,   0,   0,   0,   0,   5, 174,  43,   7,   0,   0,   0,   0
	.byte	 48, 212, 232,   1,   0,   0,   0,   0, 207,  43,  23,   6,   0,   0,   0,   0
	.byte	201, 196,  27,   1,   0,   0,   0,   0,  54,  59, 228,   6,   0,   0,   0,   0
	.byte	130,   2, 247,   7,   0,   0,   0,   0, 125, 253,   8,   0,   0,   0,   0,   0
	.byte	105, 243, 195,   7,   0,   0,   0,   0, 150,  12,  60,   0,   0,   0,   0,   0
	.byte	185, 173, 107,   0,   0,   0,   0,   0,  70,  82, 148,   1,   0,   0,   0,   0
	.byte	 62,  85, 234,   0,   0,   0,   0,   0, 193, 170,  21,   1,   0,   0,   0,   0
	.byte	 24,  19, 188,   3,   0,   0,   0,   0, 233, 235,  67,   4,   0,   0,   0,   0
	.byte	118,  23, 144,   6,   0,   0,   0,   0, 139, 231, 111,   1,   0,   0,   0,   0
	.byte	227, 210, 239,   6,   0,   0,   0,   0,  28,  45,  16,   1,   0,   0,   0,   0
	.byte	210,  46, 167,   6,   0,   0,   0,   0,  45, 209,  88,   1,   0,   0,   0,   0
	.byte	250,  70, 139,   5,   0,   0,   0,   0,   5, 185, 116,   2,   0,   0,   0,   0
	.byte	220, 241,  97,   0,   0,   0,   0,   0,  35,  14, 158,   7,   0,   0,   0,   0
	.byte	 60,  14,  87,   4,   0,   0,   0,   0, 195, 241, 168,   3,   0,   0,   0,   0
	.byte	 78,  64, 240,   7,   0,   0,   0,   0, 177, 191,  15,   0,   0,   0,   0,   0
	.byte	221,  85, 217,   2,   0,   0,   0,   0,  34, 170,  38,   5,   0,   0,   0,   0
	.byte	126, 248, 113,   0,   0,   0,   0,   0, 129,   7, 142,   7,   0,   0,   0,   0
	.byte	198,  34, 251,   3,   0,   0,   0,   0,  57, 221,   4,   4,   0,   0,   0,   0
	.byte	154, 251,  26,   3,   0,   0,   0,   0, 101,   4, 229,   4,   0,   0,   0,   0
	.byte	152, 232, 206,   7,   0,   0,   0,   0, 103,  23,  49,   0,   0,   0,   0,   0
	.byte	  9,  41,  78,   7,   0,   0,   0,   0, 246, 214, 177,   0,   0,   0,   0,   0
	.byte	194,  84, 143,   1,   0,   0,   0,   0,  61, 171, 112,   0,   0,   0,   0,   0
	.byte	 11, 205,   4,   1,   0,   0,   0,   0, 244,  50, 251,   0,   0,   0,   0,   0
	.byte	167, 148, 184,   4,   0,   0,   0,   0,  90, 106,  71,   3,   0,   0,   0,   0
	.byte	221, 232, 120,   7,   0,   0,   0,   0,  36,  22, 135,   0,   0,   0,   0,   0
	.byte	 85, 148, 123,   5,   0,   0,   0,   0, 170, 107, 132,   2,   0,   0,   0,   0
	.byte	107,  43,  65,   0,   0,   0,   0,   0, 148, 212, 190,   7,   0,   0,   0,   0
	.byte	152, 246, 196,   2,   0,   0,   0,   0, 103,   9,  59,   5,   0,   0,   0,   0
	.byte	172, 120,   2,   6,   0,   0,   0,   0,  83, 135, 253,   1,   0,   0,   0,   0
	.byte	244,  20,  45,   1,   0,   0,   0,   0,  11, 235, 210,   6,   0,   0,   0,   0
	.byte	 38, 171, 165,   6,   0,   0,   0,   0, 217,  84,  90,   1,   0,   0,   0,   0
	.byte	204, 130, 211,   3,   0,   0,   0,   0,  51, 125,  44,   4,   0,   0,   0,   0
	.byte	 69, 252,  40,   4,   0,   0,   0,   0, 186,   3, 215,   3,   0,   0,   0,   0
	.byte	 76, 178, 149,   5,   0,   0,   0,   0, 179,  77, 106,   2,   0,   0,   0,   0
	.byte	 13, 154,  70,   7,   0,   0,   0,   0, 242, 101, 185,   0,   0,   0,   0,   0
	.byte	166,  69, 191,   5,   0,   0,   0,   0,  89, 186,  64,   2,   0,   0,   0,   0
	.byte	 86,  64,  14,   4,   0,   0,   0,   0, 169, 191, 241,   3,   0,   0,   0,   0
	.byte	 46, 212,  59,   1,   0,   0,   0,   0, 209,  43, 196,   0,   0,   0,   0,   0
	.byte	 14, 154, 119,   1,   0,   0,   0,   0, 241, 101, 136,   0,   0,   0,   0,   0
	.byte	162, 193, 124,   4,   0,   0,   0,   0,  95,  61, 131,   3,   0,   0,   0,   0
	.byte	133, 178,  18,   6,   0,   0,   0,   0, 124,  76, 237,   1,   0,   0,   0,   0
	.byte	176, 235,  77,   5,   0,   0,   0,   0,  79,  20, 178,   2,   0,   0,   0,   0
	.byte	136, 139, 161,   4,   0,   0,   0,   0, 119, 116,  94,   3,   0,   0,   0,   0
	.byte	 88,  74, 119,   1,   0,   0,   0,   0, 167, 181, 136,   6,   0,   0,   0,   0
	.byte	194, 209, 193,   0,   0,   0,   0,   0,  61,  46,  62,   7,   0,   0,   0,   0
	.byte	250,  74,   3,   4,   0,   0,   0,   0,   5, 181, 252,   3,   0,   0,   0,   0
	.byte	230, 227, 127,   1,   0,   0,   0,   0,  25,  28, 128,   6,   0,   0,   0,   0
	.byte	156,  72, 133,   1,   0,   0,   0,   0,  99, 183, 122,   6,   0,   0,   0,   0
	.byte	230, 249,  86,   4,   0,   0,   0,   0,  25,   6, 169,   3,   0,   0,   0,   0
	.byte	127, 206,  13,   3,   0,   0,   0,   0, 128,  49, 242,   4,   0,   0,   0,   0
	.byte	 19, 251, 252,   4,   0,   0,   0,   0, 236,   4,   3,   3,   0,   0,   0,   0
	.byte	146,   1, 136,   5,   0,   0,   0,   0, 109, 254, 119,   2,   0,   0,   0,   0
	.byte	 19, 198,  15,   2,   0,   0,   0,   0, 236,  57, 240,   5,   0,   0,   0,   0
	.byte	255, 238,  15,   0,   0,   0,   0,   0,   0,  17, 240,   1,   0,   0,   0,   0
	.byte	 48,  61, 220,   0,   0,   0,   0,   0, 207, 194,  35,   1,   0,   0,   0,   0
	.byte	 98, 224, 178,   3,   0,   0,   0,   0, 159,  30,  77,   4,   0,   0,   0,   0
	.byte	 35,  37, 162,   6,   0,   0,   0,   0, 222, 217,  93,   1,   0,   0,   0,   0
	.byte	 50,  99,  36,   6,   0,   0,   0,   0, 205, 156, 219,   1,   0,   0,   0,   0
	.byte	 31, 124, 151,   3,   0,   0,   0,   0, 224, 131, 104,   4,   0,   0,   0,   0
	.byte	118,  17, 168,   4,   0,   0,   0,   0, 137, 238,  87,   3,   0,   0,   0,   0
	.byte	 30,  55, 149,   3,   0,   0,   0,   0, 225, 200, 106,   4,   0,   0,   0,   0
	.byte	 88,  60, 236,   3,   0,   0,   0,   0, 167, 195,  19,   4,   0,   0,   0,   0
	.byte	 67,   3,  26,   4,   0,   0,   0,   0, 188, 252, 229,   3,   0,   0,   0,   0
	.byte	197, 168,  25,   7,   0,   0,   0,   0,  58,  87, 230,   0,   0,   0,   0,   0
	.byte	 63, 184,  38,   5,   0,   0,   0,   0, 192,  71, 217,   2,   0,   0,   0,   0
	.byte	 69, 214,  29,   6,   0,   0,   0,   0, 186,  41, 226,   1,   0,   0,   0,   0
	.byte	147,  61, 219,   5,   0,   0,   0,   0, 108, 194,  36,   2,   0,   0,   0,   0
	.byte	226,  66, 169,   5,   0,   0,   0,   0,  29, 189,  86,   2,   0,   0,   0,   0
	.byte	153, 239, 231,   6,   0,   0,   0,   0, 102,  16,  24,   1,   0,   0,   0,   0
	.byte	151, 176, 165,   1,   0,   0,   0,   0, 104,  79,  90,   0,   0,   0,   0,   0
	.byte	130,  40, 118,   1,   0,   0,   0,   0, 125, 215, 137,   0,   0,   0,   0,   0
	.byte	215, 141, 176,   2,   0,   0,   0,   0,  42, 113,  79,   5,   0,   0,   0,   0
	.byte	234, 111,  87,   6,   0,   0,   0,   0,  23, 143, 168,   1,   0,   0,   0,   0
	.byte	127, 146,  32,   6,   0,   0,   0,   0, 128, 109, 223,   1,   0,   0,   0,   0
	.byte	100, 106,  89,   3,   0,   0,   0,   0, 155, 149, 166,   4,   0,   0,   0,   0
	.byte	 64, 228, 143,   0,   0,   0,   0,   0, 191,  27, 112,   7,   0,   0,   0,   0
	.byte	 32, 158,  17,   4,   0,   0,   0,   0, 223,  97, 238,   3,   0,   0,   0,   0
	.byte	218, 147, 191,   2,   0,   0,   0,   0,  37, 108,  64,   5,   0,   0,   0,   0
	.byte	 61, 203,  57,   4,   0,   0,   0,   0, 194,  52, 198,   3,   0,   0,   0,   0
	.byte	168,   5, 252,   4,   0,   0,   0,   0,  87, 250,   3,   3,   0,   0,   0,   0
	.byte	255,  35,  88,   1,   0,   0,   0,   0,   0, 220, 167,   6,   0,   0,   0,   0
	.byte	167, 229, 191,   1,   0,   0,   0,   0,  88,  26,  64,   6,   0,   0,   0,   0
	.byte	 16,  25,  33,   6,   0,   0,   0,   0, 239, 230, 222,   1,   0,   0,   0,   0
	.byte	244, 201, 221,   4,   0,   0,   0,   0,  11,  54,  34,   3,   0,   0,   0,   0
	.byte	 88,  15,  87,   6,   0,   0,   0,   0, 167, 240, 168,   1,   0,   0,   0,   0
	.byte	184,  75,  79,   1,   0,   0,   0,   0,  71, 180, 176,   0,   0,   0,   0,   0
	.byte	153, 185,  86,   1,   0,   0,   0,   0, 102,  70, 169,   0,   0,   0,   0,   0
	.byte	119, 134,  65,   7,   0,   0,   0,   0, 138, 120, 190,   0,   0,   0,   0,   0
	.byte	231, 200,  99,   1,   0,   0,   0,   0,  26,  54, 156,   6,   0,   0,   0,   0
	.byte	 69, 197, 182,   4,   0,   0,   0,   0, 186,  58,  73,   3,   0,   0,   0,   0
	.byte	210, 151, 149,   2,   0,   0,   0,   0,  45, 104, 106,   5,   0,   0,   0,   0
	.byte	213, 166, 112,   1,   0,   0,   0,   0,  42,  89, 143,   6,   0,   0,   0,   0
	.byte	101,  12,  39,   6,   0,   0,   0,   0, 154, 243, 216,   1,   0,   0,   0,   0
	.byte	171, 158, 163,   6,   0,   0,   0,   0,  84,  97,  92,   1,   0,   0,   0,   0
	.byte	140, 139, 208,   2,   0,   0,   0,   0, 115, 116,  47,   5,   0,   0,   0,   0
	.byte	 61,  65, 126,   5,   0,   0,   0,   0, 194, 190, 129,   2,   0,   0,   0,   0
	.byte	235,   5, 252,   6,   0,   0,   0,   0,  20, 250,   3,   1,   0,   0,   0,   0
	.byte	  7,  16,  78,   0,   0,   0,   0,   0, 248, 239, 177,   7,   0,   0,   0,   0
	.byte	116,  44, 126,   4,   0,   0,   0,   0, 139, 211, 129,   3,   0,   0,   0,   0
	.byte	124, 108, 206,   0,   0,   0,   0,   0, 131, 147,  49,   7,   0,   0,   0,   0
	.byte	130, 141, 193,   6,   0,   0,   0,   0, 125, 114,  62,   1,   0,   0,   0,   0
	.byte	 17, 191,  42,   1,   0,   0,   0,   0, 238,  64, 213,   0,   0,   0,   0,   0
	.byte	 66,  11, 117,   1,   0,   0,   0,   0, 189, 244, 138,   0,   0,   0,   0,   0
	.byte	 61,  89,   0,   0,   0,   0,   0,   0, 196, 165, 255,   7,   0,   0,   0,   0
	.byte	105, 122, 208,   2,   0,   0,   0,   0, 152, 132,  47,   5,   0,   0,   0,   0
	.byte	249,  67, 228,   2,   0,   0,   0,   0,   6, 188,  27,   5,   0,   0,   0,   0
	.byte	 43,  31, 241,   3,   0,   0,   0,   0, 212, 224,  14,   4,   0,   0,   0,   0
	.byte	228, 178, 247,   1,   0,   0,   0,   0,  27,  77,   8,   6,   0,   0,   0,   0
	.byte	 35,  30,  15,   6,   0,   0,   0,   0, 220, 225, 240,   1,   0,   0,   0,   0
	.byte	 41,  65,   7,   7,   0,   0,   0,   0, 214, 190, 248,   0,   0,   0,   0,   0
	.byte	147, 113,  72,   6,   0,   0,   0,   0, 108, 142, 183,   1,   0,   0,   0,   0
	.byte	 98, 196, 138,   5,   0,   0,   0,   0, 157,  59, 117,   2,   0,   0,   0,   0
	.byte	240, 235, 166,   1,   0,   0,   0,   0,  15,  20,  89,   6,   0,   0,   0,   0
	.byte	 65, 106,  51,   2,   0,   0,   0,   0, 190, 149, 204,   5,   0,   0,   0,   0
	.byte	 99, 100, 185,   7,   0,   0,   0,   0, 156, 155,  70,   0,   0,   0,   0,   0
	.byte	168,  13, 109,   3,   0,   0,   0,   0,  87, 242, 146,   4,   0,   0,   0,   0
	.byte	178,  96,  81,   4,   0,   0,   0,   0,  77, 159, 174,   3,   0,   0,   0,   0
	.byte	128,  78,  84,   0,   0,   0,   0,   0, 127, 177, 171,   1,   0,   0,   0,   0
	.byte	154, 158, 206,   1,   0,   0,   0,   0, 101,  97,  49,   0,   0,   0,   0,   0
	.byte	 47, 142, 166,   4,   0,   0,   0,   0, 210, 112,  89,   3,   0,   0,   0,   0
	.byte	 21,  66,  20,   5,   0,   0,   0,   0, 236, 188, 235,   2,   0,   0,   0,   0
	.byte	 91, 130,  10,   0,   0,   0,   0,   0, 164, 125, 245,   7,   0,   0,   0,   0
	.byte	 27, 180,   3,   2,   0,   0,   0,   0, 228,  75, 252,   5,   0,   0,   0,   0
	.byte	 25, 149,  40,   3,   0,   0,   0,   0, 230, 106, 215,   4,   0,   0,   0,   0
	.byte	 89,  65, 173,   1,   0,   0,   0,   0, 166, 190,  82,   6,   0,   0,   0,   0
	.byte	135, 191,  53,   0,   0,   0,   0,   0, 120,  64, 202,   7,   0,   0,   0,   0
	.byte	174,  36,  15,   0,   0,   0,   0,   0,  81, 219, 240,   7,   0,   0,   0,   0
	.byte	133,  87, 238,   7,   0,   0,   0,   0, 122, 168,  17,   0,   0,   0,   0,   0
	.byte	233, 242, 113,   3,   0,   0,   0,   0,  22,  13, 142,   4,   0,   0,   0,   0
	.byte	  0,  51, 253,   0,   0,   0,   0,   0, 255, 204,   2,   7,   0,   0,   0,   0
	.byte	175,  16,  19,   7,   0,   0,   0,   0,  80, 239, 236,   0,   0,   0,   0,   0
	.byte	252, 208, 184,   1,   0,   0,   0,   0,   3,  47,  71,   6,   0,   0,   0,   0
	.byte	 18,  80,  98,   5,   0,   0,   0,   0, 237, 175, 157,   2,   0,   0,   0,   0
	.byte	 88, 209, 149,   1,   0,   0,   0,   0, 167,  46, 106,   0,   0,   0,   0,   0
	.byte	 35, 159,  30,   1,   0,   0,   0,   0, 220,  96, 225,   0,   0,   0,   0,   0
	.byte	 33, 121, 161,   1,   0,   0,   0,   0, 224, 133,  94,   6,   0,   0,   0,   0
	.byte	193, 113,  94,   1,   0,   0,   0,   0,  64, 141, 161,   6,   0,   0,   0,   0
	.byte	 59,   1, 163,   4,   0,   0,   0,   0, 196, 254,  92,   3,   0,   0,   0,   0
	.byte	 10, 101, 222,   3,   0,   0,   0,   0, 245, 154,  33,   4,   0,   0,   0,   0
	.byte	 16,  15, 112,   0,   0,   0,   0,   0, 239, 240, 143,   7,   0,   0,   0,   0
	.byte	 17, 131,  18,   4,   0,   0,   0,   0, 238, 124, 237,   3,   0,   0,   0,   0
	.byte	193,  86,  72,   6,   0,   0,   0,   0,  62, 169, 183,   1,   0,   0,   0,   0
	.byte	 20, 206, 238,   5,   0,   0,   0,   0, 235,  49,  17,   2,   0,   0,   0,   0
	.byte	109, 166, 241,   6,   0,   0,   0,   0, 146,  89,  14,   1,   0,   0,   0,   0
	.byte	231, 254,  85,   4,   0,   0,   0,   0,  24,   1, 170,   3,   0,   0,   0,   0
	.byte	110, 152,  11,   6,   0,   0,   0,   0, 145, 103, 244,   1,   0,   0,   0,   0
	.byte	 51,  85, 207,   5,   0,   0,   0,   0, 204, 170,  48,   2,   0,   0,   0,   0
	.byte	180, 191,  41,   3,   0,   0,   0,   0,  75,  64, 214,   4,   0,   0,   0,   0
	.byte	199, 223, 167,   3,   0,   0,   0,   0,  56,  32,  88,   4,   0,   0,   0,   0
	.byte	 12, 148, 168,   0,   0,   0,   0,   0, 243, 107,  87,   1,   0,   0,   0,   0
	.byte	243, 251,  67,   1,   0,   0,   0,   0,  12,   4, 188,   0,   0,   0,   0,   0
	.byte	  4, 113,  94,   5,   0,   0,   0,   0, 253, 141, 161,   2,   0,   0,   0,   0
	.byte	 21,  29, 177,   1,   0,   0,   0,   0, 236, 225,  78,   6,   0,   0,   0,   0
	.byte	171, 213, 210,   6,   0,   0,   0,   0,  84,  42,  45,   1,   0,   0,   0,   0
	.byte	221, 216, 225,   2,   0,   0,   0,   0,  34,  39,  30,   5,   0,   0,   0,   0
	.byte	184, 209, 182,   1,   0,   0,   0,   0,  71,  46,  73,   6,   0,   0,   0,   0
	.byte	149,   7, 222,   6,   0,   0,   0,   0, 106, 248,  33,   1,   0,   0,   0,   0
	.byte	116,  48,  39,   1,   0,   0,   0,   0, 139, 207, 216,   6,   0,   0,   0,   0
	.byte	 38, 231, 220,   7,   0,   0,   0,   0, 217,  24,  35,   0,   0,   0,   0,   0
	.byte	117,  86,  57,   0,   0,   0,   0,   0, 138, 169, 198,   7,   0,   0,   0,   0
	.byte	 67,  20,   0,   2,   0,   0,   0,   0, 188, 235, 255,   5,   0,   0,   0,   0
	.byte	 21, 147,  76,   1,   0,   0,   0,   0, 234, 108, 179,   6,   0,   0,   0,   0
	.byte	  2,  89,  48,   3,   0,   0,   0,   0, 253, 166, 207,   4,   0,   0,   0,   0
	.byte	136,   6, 138,   4,   0,   0,   0,   0, 119, 249, 117,   3,   0,   0,   0,   0
	.byte	 27,  87, 218,   7,   0,   0,   0,   0, 228, 168,  37,   0,   0,   0,   0,   0
	.byte	108, 105, 148,   1,   0,   0,   0,   0, 147, 150, 107,   0,   0,   0,   0,   0
	.byte	 44, 222,  13,   1,   0,   0,   0,   0, 211,  33, 242,   0,   0,   0,   0,   0
	.byte	143, 226, 187,   7,   0,   0,   0,   0, 114,  28,  68,   0,   0,   0,   0,   0
	.byte	 38, 116, 201,   6,   0,   0,   0,   0, 219, 138,  54,   1,   0,   0,   0,   0
	.byte	245, 186, 157,   6,   0,   0,   0,   0,  10,  69,  98,   1,   0,   0,   0,   0
	.byte	 22,  38, 160,   0,   0,   0,   0,   0, 233, 217,  95,   7,   0,   0,   0,   0
	.byte	118, 171, 193,   1,   0,   0,   0,   0, 137,  84,  62,   6,   0,   0,   0,   0
	.byte	195, 116, 109,   4,   0,   0,   0,   0,  60, 139, 146,   3,   0,   0,   0,   0
	.byte	 64, 199, 186,   2,   0,   0,   0,   0, 191,  56,  69,   5,   0,   0,   0,   0
	.byte	167, 143, 144,   7,   0,   0,   0,   0,  88, 112, 111,   0,   0,   0,   0,   0
	.byte	 56,  58,   8,   6,   0,   0,   0,   0, 199, 197, 247,   1,   0,   0,   0,   0
	.byte	246, 246,   5,   4,   0,   0,   0,   0,   9,   9, 250,   3,   0,   0,   0,   0
	.byte	128, 105, 242,   5,   0,   0,   0,   0, 127, 150,  13,   2,   0,   0,   0,   0
	.byte	181, 191,  41,   5,   0,   0,   0,   0,  74,  64, 214,   2,   0,   0,   0,   0
	.byte	193,   3, 209,   7,   0,   0,   0,   0,  62, 252,  46,   0,   0,   0,   0,   0
	.byte	146, 187,  43,   7,   0,   0,   0,   0, 109,  68, 212,   0,   0,   0,   0,   0
	.byte	 50,  30, 190,   1,   0,   0,   0,   0, 205, 225,  65,   0,   0,   0,   0,   0
	.byte	 30,  93, 215,   0,   0,   0,   0,   0, 225, 162,  40,   1,   0,   0,   0,   0
	.byte	100,  58, 241,   2,   0,   0,   0,   0, 157, 196,  14,   5,   0,   0,   0,   0
	.byte	 98, 110, 123,   1,   0,   0,   0,   0, 159, 144, 132,   6,   0,   0,   0,   0
	.byte	 37, 167,  49,   6,   0,   0,   0,   0, 218,  88, 206,   1,   0,   0,   0,   0
	.byte	 98,  56,  35,   4,   0,   0,   0,   0, 157, 199, 220,   3,   0,   0,   0,   0
	.byte	 74,  36,  79,   3,   0,   0,   0,   0, 181, 219, 176,   4,   0,   0,   0,   0
	.byte	 29, 150, 189,   4,   0,   0,   0,   0, 226, 105,  66,   3,   0,   0,   0,   0
	.byte	 83, 250,  92,   6,   0,   0,   0,   0, 172,   5, 163,   1,   0,   0,   0,   0
	.byte	133, 118, 227,   3,   0,   0,   0,   0, 122, 137,  28,   4,   0,   0,   0,   0
	.byte	105, 230,  49,   5,   0,   0,   0,   0, 150,  25, 206,   2,   0,   0,   0,   0
	.byte	244,  36,  81,   1,   0,   0,   0,   0,  11, 219, 174,   6,   0,   0,   0,   0
	.byte	186, 232, 214,   3,   0,   0,   0,   0,  69,  23,  41,   4,   0,   0,   0,   0
	.byte	 56,  88,  33,   7,   0,   0,   0,   0, 199, 167, 222,   0,   0,   0,   0,   0
	.byte	115, 112,  20,   7,   0,   0,   0,   0, 140, 143, 235,   0,   0,   0,   0,   0
	.byte	 11,  23,  91,   1,   0,   0,   0,   0, 244, 232, 164,   6,   0,   0,   0,   0
	.byte	181, 147, 243,   0,   0,   0,   0,   0,  74, 108,  12,   1,   0,   0,   0,   0
	.byte	211,   0, 205,   0,   0,   0,   0,   0,  44, 255,  50,   1,   0,   0,   0,   0
	.byte	 16,   2,  67,   3,   0,   0,   0,   0, 241, 252, 188,   4,   0,   0,   0,   0
	.byte	 43, 165,  91,   3,   0,   0,   0,   0, 214,  89, 164,   4,   0,   0,   0,   0
	.byte	 43, 232, 228,   2,   0,   0,   0,   0, 212,  23,  27,   5,   0,   0,   0,   0
	.byte	 52,  13, 202,   7,   0,   0,   0,   0, 203, 242,  53,   0,   0,   0,   0,   0
	.byte	 40, 186,  21,   2,   0,   0,   0,   0, 215,  69, 234,   5,   0,   0,   0,   0
	.byte	171, 213,  15,   3,   0,   0,   0,   0,  84,  42, 240,   4,   0,   0,   0,   0
	.byte	204, 138, 114,   4,   0,   0,   0,   0,  51, 117, 141,   3,   0,   0,   0,   0
	.byte	150, 224, 122,   3,   0,   0,   0,   0, 105,  31, 133,   4,   0,   0,   0,   0
	.byte	 20,  25, 190,   0,   0,   0,   0,   0, 235, 230,  65,   7,   0,   0,   0,   0
	.byte	184,  14, 142,   3,   0,   0,   0,   0,  71, 241, 113,   4,   0,   0,   0,   0
	.byte	121, 205,  87,   7,   0,   0,   0,   0, 134,  50, 168,   0,   0,   0,   0,   0
	.byte	 98, 190,  13,   4,   0,   0,   0,   0, 157,  65, 242,   3,   0,   0,   0,   0
	.byte	 46, 248, 176,   6,   0,   0,   0,   0, 209,   7,  79,   1,   0,   0,   0,   0
	.byte	232, 226, 178,   0,   0,   0,   0,   0,  23,  29,  77,   7,   0,   0,   0,   0
	.byte	130, 157, 242,   0,   0,   0,   0,   0, 125,  98,  13,   1,   0,   0,   0,   0
	.byte	252, 190,  46,   0,   0,   0,   0,   0,   3,  65, 209,   1,   0,   0,   0,   0
	.byte	219, 135, 227,   5,   0,   0,   0,   0,  38, 119,  28,   2,   0,   0,   0,   0
	.byte	154,  93,  61,   0,   0,   0,   0,   0, 103, 161, 194,   7,   0,   0,   0,   0
	.byte	 58, 207, 226,   5,   0,   0,   0,   0, 197,  48,  29,   2,   0,   0,   0,   0
	.byte	100, 163, 151,   0,   0,   0,   0,   0, 155,  92, 104,   7,   0,   0,   0,   0
	.byte	214,  47, 230,   5,   0,   0,   0,   0,  41, 208,  25,   2,   0,   0,   0,   0
	.byte	 38, 250, 138,   3,   0,   0,   0,   0, 217,   5, 117,   4,   0,   0,   0,   0
	.byte	163, 115,  77,   7,   0,   0,   0,   0,  92, 140, 178,   0,   0,   0,   0,   0
	.byte	 59,  93, 130,   2,   0,   0,   0,   0, 196, 162, 125,   5,   0,   0,   0,   0
	.byte	 26, 151, 202,   2,   0,   0,   0,   0, 229, 104,  53,   5,   0,   0,   0,   0
	.byte	170,  72, 144,   7,   0,   0,   0,   0,  85, 183, 111,   0,   0,   0,   0,   0
	.byte	253, 163, 238,   5,   0,   0,   0,   0,   2,  92,  17,   2,   0,   0,   0,   0
	.byte	190, 106,  99,   3,   0,   0,   0,   0,  65, 149, 156,   4,   0,   0,   0,   0
	.byte	244,  97,  62,   7,   0,   0,   0,   0,  11, 158, 193,   0,   0,   0,   0,   0
	.byte	227, 122, 234,   1,   0,   0,   0,   0,  28, 133,  21,   6,   0,   0,   0,   0
	.byte	190,  91,  56,   1,   0,   0,   0,   0,  65, 164, 199,   0,   0,   0,   0,   0
	.byte	243, 255, 173,   1,   0,   0,   0,   0,  12,   0,  82,   0,   0,   0,   0,   0
	.byte	 73, 132, 187,   6,   0,   0,   0,   0, 184, 122,  68,   1,   0,   0,   0,   0
	.byte	 46,  11, 242,   5,   0,   0,   0,   0, 211, 243,  13,   2,   0,   0,   0,   0
	.byte	167, 157, 128,   5,   0,   0,   0,   0,  88,  98, 127,   2,   0,   0,   0,   0
	.byte	 62,  79, 108,   1,   0,   0,   0,   0, 193, 176, 147,   6,   0,   0,   0,   0
	.byte	248, 213,  25,   1,   0,   0,   0,   0,   7,  42, 230,   6,   0,   0,   0,   0
	.byte	183,  64, 153,   5,   0,   0,   0,   0,  72, 191, 102,   2,   0,   0,   0,   0
	.byte	223,  33, 186,   5,   0,   0,   0,   0,  32, 222,  69,   2,   0,   0,   0,   0
	.byte	208, 186,  95,   4,   0,   0,   0,   0,  47,  69, 160,   3,   0,   0,   0,   0
	.byte	 87, 134, 131,   4,   0,   0,   0,   0, 168, 121, 124,   3,   0,   0,   0,   0
	.byte	199,  12, 236,   4,   0,   0,   0,   0,  56, 243,  19,   3,   0,   0,   0,   0
	.byte	139,  20, 208,   6,   0,   0,   0,   0, 116, 235,  47,   1,   0,   0,   0,   0
	.byte	140, 186, 182,   0,   0,   0,   0,   0, 115,  69,  73,   7,   0,   0,   0,   0
	.byte	205, 106, 192,   1,   0,   0,   0,   0,  50, 149,  63,   6,   0,   0,   0,   0
	.byte	175,  62, 172,   4,   0,   0,   0,   0,  80, 193,  83,   3,   0,   0,   0,   0
	.byte	 16, 207, 219,   1,   0,   0,   0,   0, 239,  48,  36,   0,   0,   0,   0,   0
	.byte	 14, 152,   3,   1,   0,   0,   0,   0, 241, 103, 252,   0,   0,   0,   0,   0
	.byte	156,  69,  95,   2,   0,   0,   0,   0, 101, 185, 160,   5,   0,   0,   0,   0
	.byte	 33,  94, 209,   4,   0,   0,   0,   0, 224, 160,  46,   3,   0,   0,   0,   0
	.byte	120,  18, 251,   1,   0,   0,   0,   0, 135, 237,   4,   6,   0,   0,   0,   0
	.byte	 72, 162, 148,   4,   0,   0,   0,   0, 183,  93, 107,   3,   0,   0,   0,   0
	.byte	 51,  42,  27,   4,   0,   0,   0,   0, 204, 213, 228,   3,   0,   0,   0,   0
	.byte	 42,  41,  86,   3,   0,   0,   0,   0, 213, 214, 169,   4,   0,   0,   0,   0
	.byte	 51, 133, 144,   2,   0,   0,   0,   0, 204, 122, 111,   5,   0,   0,   0,   0
	.byte	158, 144, 204,   2,   0,   0,   0,   0,  97, 111,  51,   5,   0,   0,   0,   0
	.byte	236,   5, 155,   1,   0,   0,   0,   0,  19, 250, 100,   6,   0,   0,   0,   0
	.byte	152,  37,  89,   7,   0,   0,   0,   0, 103, 218, 166,   0,   0,   0,   0,   0
	.byte	166, 202,  47,   0,   0,   0,   0,   0,  89,  53, 208,   7,   0,   0,   0,   0
	.byte	248, 192, 144,   0,   0,   0,   0,   0,   7,  63, 111,   7,   0,   0,   0,   0
	.byte	147,  19,  13,   5,   0,   0,   0,   0, 108, 236, 242,   2,   0,   0,   0,   0
	.byte	 95, 225, 126,   2,   0,   0,   0,   0, 160,  30, 129,   5,   0,   0,   0,   0
	.byte	  8,  35,  27,   1,   0,   0,   0,   0, 247, 220, 228,   0,   0,   0,   0,   0
	.byte	 92,  74, 111,   0,   0,   0,   0,   0, 163, 181, 144,   1,   0,   0,   0,   0
	.byte	173, 182, 125,   0,   0,   0,   0,   0,  84,  72, 130,   7,   0,   0,   0,   0
	.byte	 60, 204,   1,   5,   0,   0,   0,   0, 197,  50, 254,   2,   0,   0,   0,   0
	.byte	 77, 126,  80,   4,   0,   0,   0,   0, 178, 129, 175,   3,   0,   0,   0,   0
	.byte	 19, 230, 238,   2,   0,   0,   0,   0, 236,  25,  17,   5,   0,   0,   0,   0
	.byte	155, 133,  54,   2,   0,   0,   0,   0, 100, 122, 201,   5,   0,   0,   0,   0
	.byte	161, 158,   1,   1,   0,   0,   0,   0,  94,  97, 254,   6,   0,   0,   0,   0
	.byte	179,  94, 166,   7,   0,   0,   0,   0,  76, 161,  89,   0,   0,   0,   0,   0
	.byte	  7,  68, 155,   3,   0,   0,   0,   0, 248, 187, 100,   4,   0,   0,   0,   0
	.byte	123, 114, 224,   4,   0,   0,   0,   0, 132, 141,  31,   3,   0,   0,   0,   0
	.byte	168, 214, 215,   7,   0,   0,   0,   0,  87,  41,  40,   0,   0,   0,   0,   0
	.byte	237, 163,   3,   0,   0,   0,   0,   0,  18,  92, 252,   7,   0,   0,   0,   0
	.byte	214, 184,   7,   2,   0,   0,   0,   0,  41,  71, 248,   5,   0,   0,   0,   0
	.byte	 65,  79, 248,   4,   0,   0,   0,   0, 190, 176,   7,   3,   0,   0,   0,   0
	.byte	 94,   2, 179,   0,   0,   0,   0,   0, 161, 253,  76,   7,   0,   0,   0,   0
	.byte	 45, 180, 140,   0,   0,   0,   0,   0, 210,  75, 115,   1,   0,   0,   0,   0
	.byte	 28, 176, 154,   0,   0,   0,   0,   0, 227,  79, 101,   1,   0,   0,   0,   0
	.byte	164,  15,  10,   4,   0,   0,   0,   0,  93, 239, 245,   3,   0,   0,   0,   0
	.byte	150, 133, 230,   2,   0,   0,   0,   0, 107, 121,  25,   5,   0,   0,   0,   0
	.byte	  0, 165,  31,   0,   0,   0,   0,   0, 255,  90, 224,   7,   0,   0,   0,   0
	.byte	237, 140, 226,   6,   0,   0,   0,   0,  18, 115,  29,   1,   0,   0,   0,   0
	.byte	229,  33, 243,   1,   0,   0,   0,   0,  26, 222,  12,   6,   0,   0,   0,   0
	.byte	 42,  24, 129,   2,   0,   0,   0,   0, 213, 231, 126,   5,   0,   0,   0,   0
	.byte	243, 252, 208,   0,   0,   0,   0,   0,  12,   3,  47,   7,   0,   0,   0,   0
	.byte	171,  63, 223,   0,   0,   0,   0,   0,  84, 192,  32,   7,   0,   0,   0,   0
	.byte	149, 168, 100,   6,   0,   0,   0,   0, 106,  87, 155,   1,   0,   0,   0,   0
	.byte	140,   9, 122,   1,   0,   0,   0,   0, 115, 246, 133,   6,   0,   0,   0,   0
	.byte	236,  30, 239,   6,   0,   0,   0,   0,  19, 225,  16,   1,   0,   0,   0,   0
	.byte	156,  68,  66,   4,   0,   0,   0,   0,  99, 187, 189,   3,   0,   0,   0,   0
	.byte	214, 237, 128,   6,   0,   0,   0,   0,  41,  18, 127,   1,   0,   0,   0,   0
	.byte	  6,   2, 191,   7,   0,   0,   0,   0, 249, 253,  64,   0,   0,   0,   0,   0
	.byte	152, 103,  55,   1,   0,   0,   0,   0, 103, 152, 200,   0,   0,   0,   0,   0
	.byte	 83, 120, 100,   1,   0,   0,   0,   0, 172, 135, 155,   0,   0,   0,   0,   0
	.byte	 69, 107, 176,   7,   0,   0,   0,   0, 188, 147,  79,   0,   0,   0,   0,   0
	.byte	 66, 195, 103,   2,   0,   0,   0,   0, 191,  59, 152,   5,   0,   0,   0,   0
	.byte	  0, 138, 169,   1,   0,   0,   0,   0, 255, 117,  86,   6,   0,   0,   0,   0
	.byte	191, 129,  75,   4,   0,   0,   0,   0,  64, 126, 180,   3,   0,   0,   0,   0
	.byte	 93, 224,  74,   3,   0,   0,   0,   0, 162,  31, 181,   4,   0,   0,   0,   0
	.byte	203, 110, 237,   0,   0,   0,   0,   0,  52, 145,  18,   7,   0,   0,   0,   0
	.byte	236, 130, 203,   5,   0,   0,   0,   0,  19, 125,  52,   2,   0,   0,   0,   0
	.byte	231,  19, 152,   6,   0,   0,   0,   0,  24, 236, 103,   1,   0,   0,   0,   0
	.byte	 86,  45, 200,   7,   0,   0,   0,   0, 169, 210,  55,   0,   0,   0,   0,   0
	.byte	208,  34,  10,   6,   0,   0,   0,   0,  47, 221, 245,   1,   0,   0,   0,   0
	.byte	247, 182,  35,   7,   0,   0,   0,   0,   8,  73, 220,   0,   0,   0,   0,   0
	.byte	 16, 202, 197,   4,   0,   0,   0,   0, 239,  53,  58,   3,   0,   0,   0,   0
	.byte	229, 179, 199,   4,   0,   0,   0,   0,  26,  76,  56,   3,   0,   0,   0,   0
	.byte	 79,  44, 127,   7,   0,   0,   0,   0, 176, 211, 128,   0,   0,   0,   0,   0
	.byte	102, 150,  15,   0,   0,   0,   0,   0, 153, 105, 240,   1,   0,   0,   0,   0
	.byte	153, 145, 143,   0,   0,   0,   0,   0, 102, 110, 112,   1,   0,   0,   0,   0
	.byte	183, 196,  62,   3,   0,   0,   0,   0,  74,  58, 193,   4,   0,   0,   0,   0
	.byte	 88, 204, 224,   6,   0,   0,   0,   0, 169,  50,  31,   1,   0,   0,   0,   0
	.byte	  0,  36, 205,   5,   0,   0,   0,   0, 255, 219,  50,   2,   0,   0,   0,   0
	.byte	241, 244, 221,   7,   0,   0,   0,   0,  14,  11,  34,   0,   0,   0,   0,   0
	.byte	 15, 186, 190,   7,   0,   0,   0,   0, 240,  69,  65,   0,   0,   0,   0,   0
	.byte	 39, 128, 207,   2,   0,   0,   0,   0, 216, 127,  48,   5,   0,   0,   0,   0
	.byte	121,  13,  50,   5,   0,   0,   0,   0, 134, 242, 205,   2,   0,   0,   0,   0
	.byte	140, 177, 195,   5,   0,   0,   0,   0, 115,  78,  60,   2,   0,   0,   0,   0
	.byte	118, 115, 139,   1,   0,   0,   0,   0, 137, 140, 116,   6,   0,   0,   0,   0
	.byte	120, 177, 197,   3,   0,   0,   0,   0, 135,  78,  58,   4,   0,   0,   0,   0
	.byte	207,   2, 239,   0,   0,   0,   0,   0,  48, 253,  16,   7,   0,   0,   0,   0
	.byte	139, 208, 159,   1,   0,   0,   0,   0, 116,  47,  96,   6,   0,   0,   0,   0
	.byte	109, 227, 109,   5,   0,   0,   0,   0, 146,  28, 146,   2,   0,   0,   0,   0
	.byte	240, 183, 163,   4,   0,   0,   0,   0,  15,  72,  92,   3,   0,   0,   0,   0
	.byte	147,  74,  87,   1,   0,   0,   0,   0, 108, 181, 168,   0,   0,   0,   0,   0
	.byte	 43, 180, 203,   0,   0,   0,   0,   0, 212,  75,  52,   1,   0,   0,   0,   0
	.byte	 26, 218,   6,   4,   0,   0,   0,   0, 231,  36, 249,   3,   0,   0,   0,   0
	.byte	108,  73,  38,   1,   0,   0,   0,   0, 149, 181, 217,   6,   0,   0,   0,   0
	.byte	 62, 190,  31,   6,   0,   0,   0,   0, 193,  65, 224,   1,   0,   0,   0,   0
	.byte	 50, 192,  48,   0,   0,   0,   0,   0, 205,  63, 207,   7,   0,   0,   0,   0
	.byte	  9,  65,  98,   2,   0,   0,   0,   0, 246, 190, 157,   5,   0,   0,   0,   0
	.byte	 26,  36,  88,   2,   0,   0,   0,   0, 229, 219, 167,   5,   0,   0,   0,   0
	.byte	 18,  54,  41,   4,   0,   0,   0,   0, 237, 201, 214,   3,   0,   0,   0,   0
	.byte	183,  45, 191,   0,   0,   0,   0,   0,  72, 210,  64,   7,   0,   0,   0,   0
	.byte	173,   4, 219,   7,   0,   0,   0,   0,  82, 251,  36,   0,   0,   0,   0,   0
	.byte	247,  46, 204,   3,   0,   0,   0,   0,   8, 209,  51,   4,   0,   0,   0,   0
	.byte	 10,  15,  88,   7,   0,   0,   0,   0, 245, 240, 167,   0,   0,   0,   0,   0
	.byte	133, 232,  23,   7,   0,   0,   0,   0, 122,  23, 232,   0,   0,   0,   0,   0
	.byte	221, 208,  85,   4,   0,   0,   0,   0,  34,  47, 170,   3,   0,   0,   0,   0
	.byte	 99, 251,  87,   6,   0,   0,   0,   0, 156,   4, 168,   1,   0,   0,   0,   0
	.byte	 79,  21, 119,   1,   0,   0,   0,   0, 176, 234, 136,   0,   0,   0,   0,   0
	.byte	  1, 114, 167,   0,   0,   0,   0,   0, 254, 141,  88,   1,   0,   0,   0,   0
	.byte	 79, 191,  11,   1,   0,   0,   0,   0, 178,  63, 244,   6,   0,   0,   0,   0
	.byte	 99,  48, 117,   0,   0,   0,   0,   0, 158, 206, 138,   7,   0,   0,   0,   0
	.byte	 90, 145, 213,   2,   0,   0,   0,   0, 165, 110,  42,   5,   0,   0,   0,   0
	.byte	154,  52,  50,   7,   0,   0,   0,   0, 101, 203, 205,   0,   0,   0,   0,   0
	.byte	192, 177, 194,   3,   0,   0,   0,   0,  63,  78,  61,   4,   0,   0,   0,   0
	.byte	159, 100, 192,   5,   0,   0,   0,   0,  96, 155,  63,   2,   0,   0,   0,   0
	.byte	202, 105, 184,   4,   0,   0,   0,   0,  53, 150,  71,   3,   0,   0,   0,   0
	.byte	 70, 228,  27,   5,   0,   0,   0,   0, 185,  27, 228,   2,   0,   0,   0,   0
	.byte	 77,  79,  56,   5,   0,   0,   0,   0, 178, 176, 199,   2,   0,   0,   0,   0
	.byte	122,  46, 235,   1,   0,   0,   0,   0, 133, 209,  20,   6,   0,   0,   0,   0
	.byte	118, 193,  38,   7,   0,   0,   0,   0, 137,  62, 217,   0,   0,   0,   0,   0
	.byte	 58, 127,  67,   7,   0,   0,   0,   0, 197, 128, 188,   0,   0,   0,   0,   0
	.byte	163,  42,  28,   0,   0,   0,   0,   0,  92, 213, 227,   7,   0,   0,   0,   0
	.byte	253,  55,  78,   5,   0,   0,   0,   0,   2, 200, 177,   2,   0,   0,   0,   0
	.byte	 66,  45,   8,   0,   0,   0,   0,   0, 189, 210, 247,   1,   0,   0,   0,   0
	.byte	165, 146, 145,   0,   0,   0,   0,   0,  90, 109, 110,   1,   0,   0,   0,   0
	.byte	 20, 157, 156,   1,   0,   0,   0,   0, 237,  97,  99,   6,   0,   0,   0,   0
	.byte	248,  28, 141,   7,   0,   0,   0,   0,   9, 226, 114,   0,   0,   0,   0,   0
	.byte	153,  70, 182,   7,   0,   0,   0,   0, 102, 185,  73,   0,   0,   0,   0,   0
	.byte	 26, 226, 226,   5,   0,   0,   0,   0, 229,  29,  29,   2,   0,   0,   0,   0
	.byte	176,  45,  99,   1,   0,   0,   0,   0,  79, 210, 156,   6,   0,   0,   0,   0
	.byte	226,  39,   8,   2,   0,   0,   0,   0,  29, 216, 247,   5,   0,   0,   0,   0
	.byte	230, 121, 221,   0,   0,   0,   0,   0,  25, 134,  34,   7,   0,   0,   0,   0
	.byte	 53, 156,  32,   4,   0,   0,   0,   0, 202,  99, 223,   3,   0,   0,   0,   0
	.byte	 17,  38,  86,   5,   0,   0,   0,   0, 238, 217, 169,   2,   0,   0,   0,   0
	.byte	108, 208,  32,   5,   0,   0,   0,   0, 147,  47, 223,   2,   0,   0,   0,   0
	.byte	228, 104,  34,   2,   0,   0,   0,   0,  27, 151, 221,   5,   0,   0,   0,   0
	.byte	117, 222, 196,   6,   0,   0,   0,   0, 138,  33,  59,   1,   0,   0,   0,   0
	.byte	 51, 124, 239,   6,   0,   0,   0,   0, 204, 131,  16,   1,   0,   0,   0,   0
	.byte	142, 174,   8,   4,   0,   0,   0,   0, 113,  81, 247,   3,   0,   0,   0,   0
	.byte	 23, 130,  33,   0,   0,   0,   0,   0, 232, 125, 222,   1,   0,   0,   0,   0
	.byte	121,  35, 246,   1,   0,   0,   0,   0, 134, 220,   9,   0,   0,   0,   0,   0
G$INVERSE_TWIDDLES:
	.byte	250,  55,  31,   2,   0,   0,   0,   0, 250,  55,  31,   2,   0,   0,   0,   0
	.byte	250,  55,  31,   2,   0,   0,   0,   0, 250,  55,  31,   2,   0,   0,   0,   0
	.byte	 52, 208, 185,   7,   0,   0,   0,   0,  52, 208, 185,   7,   0,   0,   0,   0
	.byte	 52, 208, 185,   7,   0,   0,   0,   0,  52, 208, 185,   7,   0,   0,   0,   0
	.byte	  8,  45,  85,   0,   0,   0,   0,   0,   8,  45,  85,   0,   0,   0,   0,   0
	.byte	  8,  45,  85,   0,   0,   0,   0,   0,   8,  45,  85,   0,   0,   0,   0,   0
	.byte	114, 170, 245,   3,   0,   0,   0,   0, 114, 170, 245,   3,   0,   0,   0,   0
	.byte	114, 170, 245,   3,   0,   0,   0,   0, 114, 170, 245,   3,   0,   0,   0,   0
	.byte	 42, 212, 147,   5,   0,   0,   0,   0,  42, 212, 147,   5,   0,   0,   0,   0
	.byte	 42, 212, 147,   5,   0,   0,   0,   0,  42, 212, 147,   5,   0,   0,   0,   0
	.byte	153, 129, 162,   4,   0,   0,   0,   0, 153, 129, 162,   4,   0,   0,   0,   0
	.byte	153, 129, 162,   4,   0,   0,   0,   0, 153, 129, 162,   4,   0,   0,   0,   0
	.byte	 56, 128, 106,   0,   0,   0,   0,   0,  56, 128, 106,   0,   0,   0,   0,   0
	.byte	 56, 128, 106,   0,   0,   0,   0,   0,  56, 128, 106,   0,   0,   0,   0,   0
	.byte	 89, 208,  23,   0,   0,   0,   0,   0,  89, 208,  23,   0,   0,   0,   0,   0
	.byte	 89, 208,  23,   0,   0,   0,   0,   0,  89, 208,  23,   0,   0,   0,   0,   0
	.byte	 26,  64, 118,   0,   0,   0,   0,   0,  29,  20,  72,   1,   0,   0,   0,   0
	.byte	 26,  64, 118,   0,   0,   0,   0,   0,  29,  20,  72,   1,   0,   0,   0,   0
	.byte	128, 155, 213,   2,   0,   0,   0,   0, 176,  65,  69,   1,   0,   0,   0,   0
	.byte	128, 155, 213,   2,   0,   0,   0,   0, 176,  65,  69,   1,   0,   0,   0,   0
	.byte	 72, 108,  65,   0,   0,   0,   0,   0,  20, 208, 176,   0,   0,   0,   0,   0
	.byte	 72, 108,  65,   0,   0,   0,   0,   0,  20, 208, 176,   0,   0,   0,   0,   0
	.byte	156,  43, 149,   0,   0,   0,   0,   0,  89,  80,  64,   3,   0,   0,   0,   0
	.byte	156,  43, 149,   0,   0,   0,   0,   0,  89,  80,  64,   3,   0,   0,   0,   0
	.byte	216,  34,  32,   7,   0,   0,   0,   0, 102,  13, 228,   2,   0,   0,   0,   0
	.byte	216,  34,  32,   7,   0,   0,   0,   0, 102,  13, 228,   2,   0,   0,   0,   0
	.byte	176,   5,  55,   6,   0,   0,   0,   0, 117, 210, 157,   0,   0,   0,   0,   0
	.byte	176,   5,  55,   6,   0,   0,   0,   0, 117, 210, 157,   0,   0,   0,   0,   0
	.byte	241,   3, 116,   1,   0,   0,   0,   0, 113,  17, 229,   4,   0,   0,   0,   0
	.byte	241,   3, 116,   1,   0,   0,   0,   0, 113,  17, 229,   4,   0,   0,   0,   0
	.byte	154, 125, 227,   1,   0,   0,   0,   0, 226, 153, 168,   1,   0,   0,   0,   0
	.byte	154, 125, 227,   1,   0,   0,   0,   0, 226, 153, 168,   1,   0,   0,   0,   0
	.byte	  8, 177, 153,   2,   0,   0,   0,   0, 248,  44, 172,   6,   0,   0,   0,   0
	.byte	183, 130, 189,   4,   0,   0,   0,   0, 212,  70, 222,   7,   0,   0,   0,   0
	.byte	 18, 179, 149,   7,   0,   0,   0,   0,  90, 158,  15,   7,   0,   0,   0,   0
	.byte	123, 165, 147,   2,   0,   0,   0,   0,  38, 216,  34,   5,   0,   0,   0,   0
	.byte	 27, 125, 132,   0,   0,   0,   0,   0,  61, 145, 107,   0,   0,   0,   0,   0
	.byte	106, 200,  43,   2,   0,   0,   0,   0, 101,   1,  86,   3,   0,   0,   0,   0
	.byte	126, 134,   3,   6,   0,   0,   0,   0, 126,   3, 180,   0,   0,   0,   0,   0
	.byte	210, 167,   9,   0,   0,   0,   0,   0,  64, 168,  15,   6,   0,   0,   0,   0
	.byte	163, 133, 177,   7,   0,   0,   0,   0,   9,  19,  64,   0,   0,   0,   0,   0
	.byte	 72, 210, 192,   2,   0,   0,   0,   0, 143, 173,  38,   5,   0,   0,   0,   0
	.byte	133,  47, 236,   5,   0,   0,   0,   0,  74, 189,  91,   5,   0,   0,   0,   0
	.byte	 90, 115, 179,   5,   0,   0,   0,   0, 217, 168, 184,   7,   0,   0,   0,   0
	.byte	127, 182,  58,   3,   0,   0,   0,   0, 163,  33, 251,   1,   0,   0,   0,   0
	.byte	168,  68, 252,   3,   0,   0,   0,   0,  90, 217,  84,   3,   0,   0,   0,   0
	.byte	199, 134, 165,   0,   0,   0,   0,   0, 141, 199,  35,   0,   0,   0,   0,   0
	.byte	245,  22,  19,   0,   0,   0,   0,   0, 250,  38, 145,   1,   0,   0,   0,   0
	.byte	 14, 126, 177,   1,   0,   0,   0,   0,  72, 213, 165,   0,   0,   0,   0,   0
	.byte	 69,  36, 211,   3,   0,   0,   0,   0, 211, 147,  43,   6,   0,   0,   0,   0
	.byte	 19,  20,  53,   2,   0,   0,   0,   0, 187,  40,  75,   5,   0,   0,   0,   0
	.byte	210,  58,  74,   6,   0,   0,   0,   0,  11, 199, 172,   7,   0,   0,   0,   0
	.byte	  8, 214, 148,   2,   0,   0,   0,   0, 223, 230, 110,   0,   0,   0,   0,   0
	.byte	126, 250,  12,   3,   0,   0,   0,   0,  44, 220, 146,   6,   0,   0,   0,   0
	.byte	170,  94,  52,   1,   0,   0,   0,   0, 117, 119, 132,   6,   0,   0,   0,   0
	.byte	128, 203, 185,   2,   0,   0,   0,   0, 150, 210,  31,   3,   0,   0,   0,   0
	.byte	  6, 209,   2,   1,   0,   0,   0,   0, 118, 191,  74,   0,   0,   0,   0,   0
	.byte	170,  14,  24,   6,   0,   0,   0,   0,   7, 183, 190,   5,   0,   0,   0,   0
	.byte	 30, 109, 162,   2,   0,   0,   0,   0, 154, 193,  23,   4,   0,   0,   0,   0
	.byte	197,  30,  95,   4,   0,   0,   0,   0, 227, 171, 170,   6,   0,   0,   0,   0
	.byte	159, 125,  65,   0,   0,   0,   0,   0, 244, 149,   2,   4,   0,   0,   0,   0
	.byte	209, 101, 113,   3,   0,   0,   0,   0, 191, 174, 209,   5,   0,   0,   0,   0
	.byte	150, 204,  97,   0,   0,   0,   0,   0, 211, 122,  59,   0,   0,   0,   0,   0
	.byte	 76, 142,  34,   1,   0,   0,   0,   0, 211,  33,  81,   1,   0,   0,   0,   0
	.byte	  0, 195, 158,   6,   0,   0,   0,   0, 128, 229, 137,   4,   0,   0,   0,   0
	.byte	 27,  65,  56,   5,   0,   0,   0,   0,  15, 136, 139,   6,   0,   0,   0,   0
	.byte	244,  27, 136,   3,   0,   0,   0,   0,  18, 149,  92,   4,   0,   0,   0,   0
	.byte	 39,  21,  81,   4,   0,   0,   0,   0,  32,  77,  43,   4,   0,   0,   0,   0
	.byte	 52,  66,  98,   1,   0,   0,   0,   0, 207, 109, 120,   3,   0,   0,   0,   0
	.byte	121, 217,  21,   0,   0,   0,   0,   0,  26,   7, 255,   0,   0,   0,   0,   0
	.byte	103,  29, 138,   6,   0,   0,   0,   0, 113, 255,  96,   6,   0,   0,   0,   0
	.byte	 16,  41,  65,   5,   0,   0,   0,   0, 128, 172, 108,   4,   0,   0,   0,   0
	.byte	 12, 223, 184,   7,   0,   0,   0,   0,  17, 120,  46,   7,   0,   0,   0,   0
	.byte	172,  88, 210,   1,   0,   0,   0,   0, 166, 109,  84,   3,   0,   0,   0,   0
	.byte	116,  86,  76,   7,   0,   0,   0,   0, 243, 247,  77,   0,   0,   0,   0,   0
	.byte	154, 238, 255,   0,   0,   0,   0,   0,   0, 228, 226,   0,   0,   0,   0,   0
	.byte	101, 211, 158,   2,   0,   0,   0,   0,   0, 253,  55,   3,   0,   0,   0,   0
	.byte	216, 254,  35,   3,   0,   0,   0,   0,  24, 175, 101,   1,   0,   0,   0,   0
	.byte	120, 253, 173,   1,   0,   0,   0,   0, 226,  85,  17,   1,   0,   0,   0,   0
	.byte	242, 219, 119,   1,   0,   0,   0,   0, 217,  79, 120,   0,   0,   0,   0,   0
	.byte	 95,  30,  47,   1,   0,   0,   0,   0,  61, 210, 220,   4,   0,   0,   0,   0
	.byte	135, 189,  12,   6,   0,   0,   0,   0, 125, 159, 208,   6,   0,   0,   0,   0
	.byte	  7, 123,  16,   5,   0,   0,   0,   0, 146,  47, 172,   7,   0,   0,   0,   0
	.byte	209,   7,  73,   6,   0,   0,   0,   0, 187, 204,  10,   1,   0,   0,   0,   0
	.byte	 69, 200,  59,   7,   0,   0,   0,   0, 241,  40,  52,   4,   0,   0,   0,   0
	.byte	118, 144, 183,   6,   0,   0,   0,   0,  25,  27, 127,   7,   0,   0,   0,   0
	.byte	228, 131, 175,   4,   0,   0,   0,   0, 244,   4,  31,   3,   0,   0,   0,   0
	.byte	 25, 186, 220,   0,   0,   0,   0,   0,  58,  75, 119,   6,   0,   0,   0,   0
	.byte	116,  20,  52,   0,   0,   0,   0,   0,   4, 178, 176,   6,   0,   0,   0,   0
	.byte	168, 163, 114,   1,   0,   0,   0,   0, 146, 128,   6,   6,   0,   0,   0,   0
	.byte	153, 247, 211,   2,   0,   0,   0,   0, 218, 218, 152,   7,   0,   0,   0,   0
	.byte	123,  15, 170,   4,   0,   0,   0,   0,  97, 107, 209,   0,   0,   0,   0,   0
	.byte	 69,  63,  99,   6,   0,   0,   0,   0,  30,  31, 253,   4,   0,   0,   0,   0
	.byte	146, 226,   6,   4,   0,   0,   0,   0, 177,  18, 227,   3,   0,   0,   0,   0
	.byte	115,  75, 252,   0,   0,   0,   0,   0,  65,  35,   6,   1,   0,   0,   0,   0
	.byte	 38, 130, 141,   1,   0,   0,   0,   0,  83, 181,  19,   1,   0,   0,   0,   0
	.byte	113, 209, 130,   3,   0,   0,   0,   0, 113, 104, 179,   2,   0,   0,   0,   0
	.byte	160,  74,  47,   5,   0,   0,   0,   0, 211, 177,  19,   1,   0,   0,   0,   0
	.byte	225, 168, 227,   4,   0,   0,   0,   0, 131,  67,  53,   5,   0,   0,   0,   0
	.byte	194,  21, 158,   7,   0,   0,   0,   0,  93, 181,  24,   3,   0,   0,   0,   0
	.byte	 27, 190,  33,   6,   0,   0,   0,   0,  77,  46,  85,   3,   0,   0,   0,   0
	.byte	 47, 197, 104,   0,   0,   0,   0,   0, 242, 124,  97,   5,   0,   0,   0,   0
	.byte	207, 221, 153,   6,   0,   0,   0,   0,  42, 186,  31,   2,   0,   0,   0,   0
	.byte	101,  18,  95,   2,   0,   0,   0,   0, 238, 224,  40,   7,   0,   0,   0,   0
	.byte	244,  29,  61,   7,   0,   0,   0,   0, 139, 218,  65,   2,   0,   0,   0,   0
	.byte	154, 239,  90,   4,   0,   0,   0,   0, 160,  44, 199,   7,   0,   0,   0,   0
	.byte	 14,  33,  15,   5,   0,   0,   0,   0,  20,  72, 214,   3,   0,   0,   0,   0
	.byte	 88, 162, 115,   5,   0,   0,   0,   0,  74, 246, 233,   6,   0,   0,   0,   0
	.byte	 62, 253, 227,   4,   0,   0,   0,   0,  35,  69,  90,   1,   0,   0,   0,   0
	.byte	 51,   5,  73,   5,   0,   0,   0,   0, 197, 196,  78,   1,   0,   0,   0,   0
	.byte	 37, 208,  14,   0,   0,   0,   0,   0,  58,  70, 222,   0,   0,   0,   0,   0
	.byte	254, 225, 115,   0,   0,   0,   0,   0, 239, 242, 227,   0,   0,   0,   0,   0
	.byte	181,  53, 197,   3,   0,   0,   0,   0,  43, 149, 224,   6,   0,   0,   0,   0
	.byte	253, 190,  61,   7,   0,   0,   0,   0, 137, 241, 239,   3,   0,   0,   0,   0
	.byte	 48, 117, 205,   6,   0,   0,   0,   0,  13, 102, 255,   1,   0,   0,   0,   0
	.byte	 64,  59, 177,   2,   0,   0,   0,   0,  12, 226,  95,   6,   0,   0,   0,   0
	.byte	166, 242, 158,   2,   0,   0,   0,   0, 221, 188, 100,   7,   0,   0,   0,   0
	.byte	 70, 207,  52,   0,   0,   0,   0,   0,   6, 198,  95,   4,   0,   0,   0,   0
	.byte	243, 129, 182,   5,   0,   0,   0,   0,  65, 115, 190,   0,   0,   0,   0,   0
	.byte	160, 197,  45,   0,   0,   0,   0,   0,  78, 230, 178,   6,   0,   0,   0,   0
	.byte	220, 209, 199,   3,   0,   0,   0,   0, 140,  92, 186,   0,   0,   0,   0,   0
	.byte	 16, 227, 199,   2,   0,   0,   0,   0, 154, 189, 232,   7,   0,   0,   0,   0
	.byte	251, 254,  38,   6,   0,   0,   0,   0, 166,   7, 163,   3,   0,   0,   0,   0
	.byte	 66,  57, 188,   7,   0,   0,   0,   0, 200,  18,   6,   2,   0,   0,   0,   0
	.byte	249,  95,  93,   0,   0,   0,   0,   0,  15,  36,  89,   6,   0,   0,   0,   0
	.byte	173, 160, 252,   4,   0,   0,   0,   0, 248, 121, 113,   4,   0,   0,   0,   0
	.byte	117, 231, 173,   0,   0,   0,   0,   0, 158, 145,  51,   0,   0,   0,   0,   0
	.byte	203, 116, 148,   1,   0,   0,   0,   0, 181, 198, 239,   0,   0,   0,   0,   0
	.byte	 54, 102, 163,   2,   0,   0,   0,   0,  46, 232, 164,   2,   0,   0,   0,   0
	.byte	 76,   2,  88,   4,   0,   0,   0,   0,  79, 124, 114,   0,   0,   0,   0,   0
	.byte	110, 252, 136,   4,   0,   0,   0,   0, 153, 118, 193,   0,   0,   0,   0,   0
	.byte	110,  16,  36,   7,   0,   0,   0,   0,  87, 159, 164,   1,   0,   0,   0,   0
	.byte	189, 147, 161,   3,   0,   0,   0,   0,  13,  45,  36,   6,   0,   0,   0,   0
	.byte	232, 186, 139,   5,   0,   0,   0,   0,  92, 108, 176,   6,   0,   0,   0,   0
	.byte	118,  70, 147,   3,   0,   0,   0,   0,  61, 122, 231,   6,   0,   0,   0,   0
	.byte	145, 188, 159,   5,   0,   0,   0,   0, 123, 231, 144,   4,   0,   0,   0,   0
	.byte	168,   9, 149,   4,   0,   0,   0,   0, 230, 162, 116,   7,   0,   0,   0,   0
	.byte	147, 164, 214,   7,   0,   0,   0,   0, 222, 205, 242,   4,   0,   0,   0,   0
	.byte	 20, 105, 186,   6,   0,   0,   0,   0, 253,  59,  66,   2,   0,   0,   0,   0
	.byte	142, 221, 192,   4,   0,   0,   0,   0, 221,   0,  42,   1,   0,   0,   0,   0
	.byte	227, 107,  40,   2,   0,   0,   0,   0,  19, 237, 111,   7,   0,   0,   0,   0
	.byte	 56,  47,  23,   0,   0,   0,   0,   0, 151, 135, 190,   0,   0,   0,   0,   0
	.byte	134, 132, 114,   1,   0,   0,   0,   0, 115, 177, 192,   1,   0,   0,   0,   0
	.byte	153, 127, 116,   1,   0,   0,   0,   0, 182,  53,  54,   0,   0,   0,   0,   0
	.byte	201,  12, 173,   6,   0,   0,   0,   0, 104, 184, 254,   5,   0,   0,   0,   0
	.byte	149, 167, 115,   7,   0,   0,   0,   0, 110,  41, 152,   4,   0,   0,   0,   0
	.byte	180,  49, 109,   0,   0,   0,   0,   0,  75,  67,  12,   3,   0,   0,   0,   0
	.byte	138,  80, 147,   6,   0,   0,   0,   0,  72, 202, 199,   0,   0,   0,   0,   0
	.byte	245, 248, 195,   5,   0,   0,   0,   0, 239,  57, 229,   3,   0,   0,   0,   0
	.byte	 87,  45, 135,   7,   0,   0,   0,   0, 155, 235, 208,   0,   0,   0,   0,   0
	.byte	183, 101,  84,   1,   0,   0,   0,   0, 191, 189,   0,   3,   0,   0,   0,   0
	.byte	 38, 248, 151,   1,   0,   0,   0,   0, 133, 129,  80,   4,   0,   0,   0,   0
	.byte	169,  42, 242,   4,   0,   0,   0,   0, 243,  22,  47,   5,   0,   0,   0,   0
	.byte	117,  69, 241,   7,   0,   0,   0,   0,  15,  46, 127,   4,   0,   0,   0,   0
	.byte	 99, 228, 128,   3,   0,   0,   0,   0,  26, 247,   3,   4,   0,   0,   0,   0
	.byte	113, 230, 253,   1,   0,   0,   0,   0, 144, 104, 165,   3,   0,   0,   0,   0
	.byte	 83, 214,   1,   1,   0,   0,   0,   0,  21, 254, 211,   7,   0,   0,   0,   0
	.byte	224, 100, 182,   2,   0,   0,   0,   0, 248,  69, 253,   7,   0,   0,   0,   0
	.byte	 90,  90, 196,   0,   0,   0,   0,   0, 128,  22,  98,   0,   0,   0,   0,   0
	.byte	139,  18, 221,   0,   0,   0,   0,   0, 219,  87, 223,   0,   0,   0,   0,   0
	.byte	 71, 141, 183,   6,   0,   0,   0,   0, 142, 231, 240,   3,   0,   0,   0,   0
	.byte	 11, 142,  66,   1,   0,   0,   0,   0,  85, 141,  69,   4,   0,   0,   0,   0
	.byte	141,   7, 132,   3,   0,   0,   0,   0,  28, 199, 231,   2,   0,   0,   0,   0
	.byte	171, 167, 243,   4,   0,   0,   0,   0, 114, 204,   3,   1,   0,   0,   0,   0
	.byte	218,  17, 215,   1,   0,   0,   0,   0, 234,  10, 179,   5,   0,   0,   0,   0
	.byte	  7, 254, 233,   5,   0,   0,   0,   0,  53,  88, 177,   0,   0,   0,   0,   0
	.byte	 11, 109, 194,   7,   0,   0,   0,   0, 196, 118,  54,   6,   0,   0,   0,   0
	.byte	216, 238, 210,   6,   0,   0,   0,   0, 153,  67, 187,   2,   0,   0,   0,   0
	.byte	184,  62, 202,   0,   0,   0,   0,   0,  85, 250, 117,   6,   0,   0,   0,   0
	.byte	 60, 187,  53,   0,   0,   0,   0,   0,   2, 146, 124,   6,   0,   0,   0,   0
	.byte	158,  92, 200,   3,   0,   0,   0,   0,  63, 182,  64,   6,   0,   0,   0,   0
	.byte	148, 214,  27,   4,   0,   0,   0,   0, 154,  46, 105,   7,   0,   0,   0,   0
	.byte	 15,  48, 133,   6,   0,   0,   0,   0, 128, 225,  77,   7,   0,   0,   0,   0
	.byte	199, 198, 141,   3,   0,   0,   0,   0, 107,  62, 126,   2,   0,   0,   0,   0
	.byte	207,  98, 165,   1,   0,   0,   0,   0,  91, 199,   5,   1,   0,   0,   0,   0
	.byte	233,  13,  88,   0,   0,   0,   0,   0,  59, 159,  87,   1,   0,   0,   0,   0
	.byte	198,  76, 225,   3,   0,   0,   0,   0, 161, 170,  54,   0,   0,   0,   0,   0
	.byte	243, 118, 161,   1,   0,   0,   0,   0, 188, 128,   1,   0,   0,   0,   0,   0
	.byte	 76, 213, 124,   4,   0,   0,   0,   0, 111, 113, 164,   5,   0,   0,   0,   0
	.byte	 60, 243, 119,   3,   0,   0,   0,   0,  94, 175,  41,   6,   0,   0,   0,   0
	.byte	149,  38,  34,   7,   0,   0,   0,   0,  21,  48, 220,   5,   0,   0,   0,   0
	.byte	254, 145, 146,   4,   0,   0,   0,   0,  12,   5, 243,   7,   0,   0,   0,   0
	.byte	246, 106,  64,   2,   0,   0,   0,   0,  21, 239, 131,   1,   0,   0,   0,   0
	.byte	223,  25,  13,   7,   0,   0,   0,   0, 180,  56, 240,   5,   0,   0,   0,   0
	.byte	112,  15, 143,   6,   0,   0,   0,   0, 201, 203,  78,   5,   0,   0,   0,   0
	.byte	163,  33, 129,   4,   0,   0,   0,   0, 199,  95, 108,   1,   0,   0,   0,   0
	.byte	142,  73, 241,   3,   0,   0,   0,   0,  42, 197, 168,   2,   0,   0,   0,   0
	.byte	 74, 150, 150,   1,   0,   0,   0,   0,   8,   5, 136,   3,   0,   0,   0,   0
	.byte	155, 154, 133,   5,   0,   0,   0,   0, 116, 105,  26,   4,   0,   0,   0,   0
	.byte	165,  64, 106,   2,   0,   0,   0,   0, 243, 189, 184,   0,   0,   0,   0,   0
	.byte	 66, 172, 228,   1,   0,   0,   0,   0, 111, 121,  50,   1,   0,   0,   0,   0
	.byte	 37, 224,  30,   0,   0,   0,   0,   0, 148, 153,  16,   1,   0,   0,   0,   0
	.byte	 47,  85, 154,   5,   0,   0,   0,   0,  18, 236, 221,   6,   0,   0,   0,   0
	.byte	 75,  21, 108,   3,   0,   0,   0,   0,  60, 171, 137,   7,   0,   0,   0,   0
	.byte	 66, 112,  53,   6,   0,   0,   0,   0,  42, 252, 165,   7,   0,   0,   0,   0
	.byte	 66,  60, 194,   0,   0,   0,   0,   0,  35, 134, 177,   0,   0,   0,   0,   0
	.byte	 83,  91, 158,   6,   0,   0,   0,   0, 200,  39, 170,   4,   0,   0,   0,   0
	.byte	  1,  52, 247,   5,   0,   0,   0,   0,   0, 147, 223,   2,   0,   0,   0,   0
	.byte	161,  48,  83,   5,   0,   0,   0,   0,  61,  39, 215,   5,   0,   0,   0,   0
	.byte	237,  37,  52,   2,   0,   0,   0,   0,  92,  89, 143,   1,   0,   0,   0,   0
	.byte	237, 145,   1,   7,   0,   0,   0,   0, 180, 153,  59,   6,   0,   0,   0,   0
	.byte	  4, 190, 221,   0,   0,   0,   0,   0, 234, 110,  29,   7,   0,   0,   0,   0
	.byte	 36,  85,  33,   6,   0,   0,   0,   0,  56,  84, 136,   0,   0,   0,   0,   0
	.byte	135, 126, 247,   4,   0,   0,   0,   0, 239,  67, 187,   5,   0,   0,   0,   0
	.byte	124, 229, 179,   3,   0,   0,   0,   0,  86,  65,   0,   7,   0,   0,   0,   0
	.byte	 58,  79, 144,   5,   0,   0,   0,   0, 255,  15,  83,   6,   0,   0,   0,   0
	.byte	165, 108, 218,   1,   0,   0,   0,   0, 160,  49, 183,   1,   0,   0,   0,   0
	.byte	181,  28,  51,   1,   0,   0,   0,   0,   8,  39, 192,   0,   0,   0,   0,   0
	.byte	 63, 198,  73,   5,   0,   0,   0,   0,  30, 155, 203,   6,   0,   0,   0,   0
	.byte	 18, 168, 143,   5,   0,   0,   0,   0, 239, 216,  54,   1,   0,   0,   0,   0
	.byte	198,  82,  63,   6,   0,   0,   0,   0, 229, 128,  65,   1,   0,   0,   0,   0
	.byte	164, 116, 139,   5,   0,   0,   0,   0,  69, 239,  75,   0,   0,   0,   0,   0
	.byte	180, 151, 242,   2,   0,   0,   0,   0,  18,   4, 117,   7,   0,   0,   0,   0
	.byte	190,  52, 121,   3,   0,   0,   0,   0,  79, 185, 127,   2,   0,   0,   0,   0
	.byte	172,  31, 242,   7,   0,   0,   0,   0, 155, 147, 223,   1,   0,   0,   0,   0
	.byte	 63,  45, 187,   1,   0,   0,   0,   0,  68, 239, 199,   0,   0,   0,   0,   0
	.byte	 94, 206, 144,   4,   0,   0,   0,   0,  93, 153,  86,   2,   0,   0,   0,   0
	.byte	118,  10, 209,   0,   0,   0,   0,   0, 214, 230, 241,   4,   0,   0,   0,   0
	.byte	146, 211,  33,   7,   0,   0,   0,   0,  18, 140, 180,   0,   0,   0,   0,   0
	.byte	 39, 241, 107,   2,   0,   0,   0,   0,  22,   7, 126,   7,   0,   0,   0,   0
	.byte	 94, 141,   5,   1,   0,   0,   0,   0, 130, 127, 139,   0,   0,   0,   0,   0
	.byte	168,  16, 247,   0,   0,   0,   0,   0,  72,  62,  21,   4,   0,   0,   0,   0
	.byte	152, 162,  18,   0,   0,   0,   0,   0, 115, 116, 107,   0,   0,   0,   0,   0
	.byte	 52, 185, 173,   0,   0,   0,   0,   0, 180, 203, 115,   1,   0,   0,   0,   0
	.byte	141, 141, 128,   2,   0,   0,   0,   0, 243,  54,  65,   6,   0,   0,   0,   0
	.byte	162,  82, 171,   0,   0,   0,   0,   0,  91,  41,   8,   5,   0,   0,   0,   0
	.byte	 69, 130, 102,   6,   0,   0,   0,   0, 185,  59, 234,   1,   0,   0,   0,   0
	.byte	242,   2, 229,   2,   0,   0,   0,   0, 182,  14, 164,   7,   0,   0,   0,   0
	.byte	142,   8,  26,   0,   0,   0,   0,   0,  12,  18,  90,   0,   0,   0,   0,   0
	.byte	233, 193,  77,   7,   0,   0,   0,   0, 235, 201, 158,   7,   0,   0,   0,   0
	.byte	166,  21, 213,   7,   0,   0,   0,   0, 214, 217,  38,   2,   0,   0,   0,   0
	.byte	232,  59,  70,   5,   0,   0,   0,   0, 236,  18,  82,   7,   0,   0,   0,   0
	.byte	 34, 126, 159,   6,   0,   0,   0,   0, 160,  72, 224,   2,   0,   0,   0,   0
	.byte	148,  86, 241,   3,   0,   0,   0,   0, 243,  48, 231,   1,   0,   0,   0,   0
	.byte	 52,  43, 151,   0,   0,   0,   0,   0,  50, 136,  97,   5,   0,   0,   0,   0
	.byte	227,  62,  16,   7,   0,   0,   0,   0,  66,  37,  94,   6,   0,   0,   0,   0
	.byte	 37,   0, 228,   3,   0,   0,   0,   0, 228, 213, 250,   4,   0,   0,   0,   0
	.byte	 52,  15,  95,   3,   0,   0,   0,   0, 142,   4, 166,   2,   0,   0,   0,   0
	.byte	156, 191, 129,   0,   0,   0,   0,   0, 165,  33, 243,   1,   0,   0,   0,   0
	.byte	204,  74, 130,   0,   0,   0,   0,   0, 242, 188,  32,   1,   0,   0,   0,   0
	.byte	169, 104, 242,   1,   0,   0,   0,   0,  98,  89,  56,   4,   0,   0,   0,   0
	.byte	  3,  99, 248,   2,   0,   0,   0,   0, 123, 154,  96,   0,   0,   0,   0,   0
	.byte	246, 196, 151,   3,   0,   0,   0,   0,  69,   4, 100,   6,   0,   0,   0,   0
	.byte	184, 231, 254,   7,   0,   0,   0,   0, 148,  96, 109,   6,   0,   0,   0,   0
	.byte	 61, 145,  55,   3,   0,   0,   0,   0, 234,   8,  38,   1,   0,   0,   0,   0
	.byte	 26, 150, 217,   2,   0,   0,   0,   0,  87, 133,  78,   2,   0,   0,   0,   0
	.byte	138, 218, 182,   0,   0,   0,   0,   0,  67, 151,  99,   3,   0,   0,   0,   0
	.byte	122, 153,   1,   0,   0,   0,   0,   0,  57,  52,  89,   6,   0,   0,   0,   0
	.byte	136, 227,   9,   1,   0,   0,   0,   0, 115,  87, 144,   7,   0,   0,   0,   0
	.byte	  0, 150,  94,   7,   0,   0,   0,   0, 101, 236,   6,   0,   0,   0,   0,   0
	.byte	236, 141, 247,   6,   0,   0,   0,   0,  84,   8,  82,   2,   0,   0,   0,   0
	.byte	 83,  40, 107,   2,   0,   0,   0,   0, 160, 218, 151,   3,   0,   0,   0,   0
	.byte	205, 236,  25,   4,   0,   0,   0,   0, 223,  97, 249,   3,   0,   0,   0,   0
	.byte	155,  94,   7,   0,   0,   0,   0,   0,  35, 213, 173,   0,   0,   0,   0,   0
	.byte	 85,  94,  78,   1,   0,   0,   0,   0,  20,  64, 251,   1,   0,   0,   0,   0
	.byte	166,  26, 231,   0,   0,   0,   0,   0,  15,  68,  44,   0,   0,   0,   0,   0
	.byte	137,  10, 177,   2,   0,   0,   0,   0, 204, 185,  70,   5,   0,   0,   0,   0
	.byte	133,  14, 152,   5,   0,   0,   0,   0,  33,  62, 137,   3,   0,   0,   0,   0
	.byte	171, 191,  69,   5,   0,   0,   0,   0, 235,  66, 245,   6,   0,   0,   0,   0
	.byte	 92,  21,  20,   1,   0,   0,   0,   0, 187,  36,   1,   7,   0,   0,   0,   0
	.byte	197, 165, 170,   3,   0,   0,   0,   0, 247, 168, 141,   1,   0,   0,   0,   0
	.byte	156, 213,  63,   1,   0,   0,   0,   0, 118,  75, 100,   1,   0,   0,   0,   0
	.byte	114, 158, 146,   6,   0,   0,   0,   0, 200, 105,  51,   2,   0,   0,   0,   0
	.byte	212,  23, 103,   0,   0,   0,   0,   0, 188,  97, 160,   3,   0,   0,   0,   0
	.byte	155,  42, 253,   5,   0,   0,   0,   0, 212, 104, 237,   6,   0,   0,   0,   0
	.byte	240, 136, 173,   2,   0,   0,   0,   0, 175, 180, 106,   2,   0,   0,   0,   0
	.byte	253, 229, 232,   1,   0,   0,   0,   0, 231, 130, 250,   7,   0,   0,   0,   0
	.byte	211, 211, 217,   5,   0,   0,   0,   0,  35, 195, 109,   3,   0,   0,   0,   0
	.byte	 63, 144, 140,   5,   0,   0,   0,   0, 180, 248,   6,   4,   0,   0,   0,   0
	.byte	254,  17, 109,   1,   0,   0,   0,   0, 160,  85, 192,   2,   0,   0,   0,   0
	.byte	109,  92, 241,   1,   0,   0,   0,   0,  59, 133, 245,   0,   0,   0,   0,   0
	.byte	 37,  59,  16,   0,   0,   0,   0,   0, 206,  26, 233,   0,   0,   0,   0,   0
	.byte	  9, 226, 114,   0,   0,   0,   0,   0, 237,  97,  99,   6,   0,   0,   0,   0
	.byte	158, 206, 138,   7,   0,   0,   0,   0, 178,  63, 244,   6,   0,   0,   0,   0
	.byte	229,  29,  29,   2,   0,   0,   0,   0, 102, 185,  73,   0,   0,   0,   0,   0
	.byte	101, 203, 205,   0,   0,   0,   0,   0, 165, 110,  42,   5,   0,   0,   0,   0
	.byte	 29, 216, 247,   5,   0,   0,   0,   0,  79, 210, 156,   6,   0,   0,   0,   0
	.byte	 96, 155,  63,   2,   0,   0,   0,   0,  63,  78,  61,   4,   0,   0,   0,   0
	.byte	202,  99, 223,   3,   0,   0,   0,   0,  25, 134,  34,   7,   0,   0,   0,   0
	.byte	185,  27, 228,   2,   0,   0,   0,   0,  53, 150,  71,   3,   0,   0,   0,   0
	.byte	147,  47, 223,   2,   0,   0,   0,   0, 238, 217, 169,   2,   0,   0,   0,   0
	.byte	133, 209,  20,   6,   0,   0,   0,   0, 178, 176, 199,   2,   0,   0,   0,   0
	.byte	138,  33,  59,   1,   0,   0,   0,   0,  27, 151, 221,   5,   0,   0,   0,   0
	.byte	197, 128, 188,   0,   0,   0,   0,   0, 137,  62, 217,   0,   0,   0,   0,   0
	.byte	113,  81, 247,   3,   0,   0,   0,   0, 204, 131,  16,   1,   0,   0,   0,   0
	.byte	  2, 200, 177,   2,   0,   0,   0,   0,  92, 213, 227,   7,   0,   0,   0,   0
	.byte	134, 220,   9,   0,   0,   0,   0,   0, 232, 125, 222,   1,   0,   0,   0,   0
	.byte	 90, 109, 110,   1,   0,   0,   0,   0, 189, 210, 247,   1,   0,   0,   0,   0
	.byte	149, 181, 217,   6,   0,   0,   0,   0, 231,  36, 249,   3,   0,   0,   0,   0
	.byte	169,  50,  31,   1,   0,   0,   0,   0,  74,  58, 193,   4,   0,   0,   0,   0
	.byte	205,  63, 207,   7,   0,   0,   0,   0, 193,  65, 224,   1,   0,   0,   0,   0
	.byte	 14,  11,  34,   0,   0,   0,   0,   0, 255, 219,  50,   2,   0,   0,   0,   0
	.byte	229, 219, 167,   5,   0,   0,   0,   0, 246, 190, 157,   5,   0,   0,   0,   0
	.byte	216, 127,  48,   5,   0,   0,   0,   0, 240,  69,  65,   0,   0,   0,   0,   0
	.byte	 72, 210,  64,   7,   0,   0,   0,   0, 237, 201, 214,   3,   0,   0,   0,   0
	.byte	115,  78,  60,   2,   0,   0,   0,   0, 134, 242, 205,   2,   0,   0,   0,   0
	.byte	  8, 209,  51,   4,   0,   0,   0,   0,  82, 251,  36,   0,   0,   0,   0,   0
	.byte	135,  78,  58,   4,   0,   0,   0,   0, 137, 140, 116,   6,   0,   0,   0,   0
	.byte	122,  23, 232,   0,   0,   0,   0,   0, 245, 240, 167,   0,   0,   0,   0,   0
	.byte	116,  47,  96,   6,   0,   0,   0,   0,  48, 253,  16,   7,   0,   0,   0,   0
	.byte	156,   4, 168,   1,   0,   0,   0,   0,  34,  47, 170,   3,   0,   0,   0,   0
	.byte	 15,  72,  92,   3,   0,   0,   0,   0, 146,  28, 146,   2,   0,   0,   0,   0
	.byte	254, 141,  88,   1,   0,   0,   0,   0, 176, 234, 136,   0,   0,   0,   0,   0
	.byte	212,  75,  52,   1,   0,   0,   0,   0, 108, 181, 168,   0,   0,   0,   0,   0
	.byte	191,  59, 152,   5,   0,   0,   0,   0, 188, 147,  79,   0,   0,   0,   0,   0
	.byte	107, 121,  25,   5,   0,   0,   0,   0,  93, 239, 245,   3,   0,   0,   0,   0
	.byte	 64, 126, 180,   3,   0,   0,   0,   0, 255, 117,  86,   6,   0,   0,   0,   0
	.byte	 18, 115,  29,   1,   0,   0,   0,   0, 255,  90, 224,   7,   0,   0,   0,   0
	.byte	 52, 145,  18,   7,   0,   0,   0,   0, 162,  31, 181,   4,   0,   0,   0,   0
	.byte	213, 231, 126,   5,   0,   0,   0,   0,  26, 222,  12,   6,   0,   0,   0,   0
	.byte	 24, 236, 103,   1,   0,   0,   0,   0,  19, 125,  52,   2,   0,   0,   0,   0
	.byte	 84, 192,  32,   7,   0,   0,   0,   0,  12,   3,  47,   7,   0,   0,   0,   0
	.byte	 47, 221, 245,   1,   0,   0,   0,   0, 169, 210,  55,   0,   0,   0,   0,   0
	.byte	115, 246, 133,   6,   0,   0,   0,   0, 106,  87, 155,   1,   0,   0,   0,   0
	.byte	239,  53,  58,   3,   0,   0,   0,   0,   8,  73, 220,   0,   0,   0,   0,   0
	.byte	 99, 187, 189,   3,   0,   0,   0,   0,  19, 225,  16,   1,   0,   0,   0,   0
	.byte	176, 211, 128,   0,   0,   0,   0,   0,  26,  76,  56,   3,   0,   0,   0,   0
	.byte	249, 253,  64,   0,   0,   0,   0,   0,  41,  18, 127,   1,   0,   0,   0,   0
	.byte	102, 110, 112,   1,   0,   0,   0,   0, 153, 105, 240,   1,   0,   0,   0,   0
	.byte	172, 135, 155,   0,   0,   0,   0,   0, 103, 152, 200,   0,   0,   0,   0,   0
	.byte	197,  50, 254,   2,   0,   0,   0,   0,  84,  72, 130,   7,   0,   0,   0,   0
	.byte	224, 160,  46,   3,   0,   0,   0,   0, 101, 185, 160,   5,   0,   0,   0,   0
	.byte	236,  25,  17,   5,   0,   0,   0,   0, 178, 129, 175,   3,   0,   0,   0,   0
	.byte	183,  93, 107,   3,   0,   0,   0,   0, 135, 237,   4,   6,   0,   0,   0,   0
	.byte	 94,  97, 254,   6,   0,   0,   0,   0, 100, 122, 201,   5,   0,   0,   0,   0
	.byte	213, 214, 169,   4,   0,   0,   0,   0, 204, 213, 228,   3,   0,   0,   0,   0
	.byte	248, 187, 100,   4,   0,   0,   0,   0,  76, 161,  89,   0,   0,   0,   0,   0
	.byte	 97, 111,  51,   5,   0,   0,   0,   0, 204, 122, 111,   5,   0,   0,   0,   0
	.byte	 87,  41,  40,   0,   0,   0,   0,   0, 132, 141,  31,   3,   0,   0,   0,   0
	.byte	103, 218, 166,   0,   0,   0,   0,   0,  19, 250, 100,   6,   0,   0,   0,   0
	.byte	 41,  71, 248,   5,   0,   0,   0,   0,  18,  92, 252,   7,   0,   0,   0,   0
	.byte	  7,  63, 111,   7,   0,   0,   0,   0,  89,  53, 208,   7,   0,   0,   0,   0
	.byte	161, 253,  76,   7,   0,   0,   0,   0, 190, 176,   7,   3,   0,   0,   0,   0
	.byte	160,  30, 129,   5,   0,   0,   0,   0, 108, 236, 242,   2,   0,   0,   0,   0
	.byte	227,  79, 101,   1,   0,   0,   0,   0, 210,  75, 115,   1,   0,   0,   0,   0
	.byte	163, 181, 144,   1,   0,   0,   0,   0, 247, 220, 228,   0,   0,   0,   0,   0
	.byte	211, 243,  13,   2,   0,   0,   0,   0, 184, 122,  68,   1,   0,   0,   0,   0
	.byte	103, 161, 194,   7,   0,   0,   0,   0,  38, 119,  28,   2,   0,   0,   0,   0
	.byte	193, 176, 147,   6,   0,   0,   0,   0,  88,  98, 127,   2,   0,   0,   0,   0
	.byte	155,  92, 104,   7,   0,   0,   0,   0, 197,  48,  29,   2,   0,   0,   0,   0
	.byte	 72, 191, 102,   2,   0,   0,   0,   0,   7,  42, 230,   6,   0,   0,   0,   0
	.byte	217,   5, 117,   4,   0,   0,   0,   0,  41, 208,  25,   2,   0,   0,   0,   0
	.byte	 47,  69, 160,   3,   0,   0,   0,   0,  32, 222,  69,   2,   0,   0,   0,   0
	.byte	196, 162, 125,   5,   0,   0,   0,   0,  92, 140, 178,   0,   0,   0,   0,   0
	.byte	 56, 243,  19,   3,   0,   0,   0,   0, 168, 121, 124,   3,   0,   0,   0,   0
	.byte	 85, 183, 111,   0,   0,   0,   0,   0, 229, 104,  53,   5,   0,   0,   0,   0
	.byte	115,  69,  73,   7,   0,   0,   0,   0, 116, 235,  47,   1,   0,   0,   0,   0
	.byte	 65, 149, 156,   4,   0,   0,   0,   0,   2,  92,  17,   2,   0,   0,   0,   0
	.byte	 80, 193,  83,   3,   0,   0,   0,   0,  50, 149,  63,   6,   0,   0,   0,   0
	.byte	 28, 133,  21,   6,   0,   0,   0,   0,  11, 158, 193,   0,   0,   0,   0,   0
	.byte	241, 103, 252,   0,   0,   0,   0,   0, 239,  48,  36,   0,   0,   0,   0,   0
	.byte	 12,   0,  82,   0,   0,   0,   0,   0,  65, 164, 199,   0,   0,   0,   0,   0
	.byte	214,  89, 164,   4,   0,   0,   0,   0, 241, 252, 188,   4,   0,   0,   0,   0
	.byte	159, 144, 132,   6,   0,   0,   0,   0, 157, 196,  14,   5,   0,   0,   0,   0
	.byte	203, 242,  53,   0,   0,   0,   0,   0, 212,  23,  27,   5,   0,   0,   0,   0
	.byte	157, 199, 220,   3,   0,   0,   0,   0, 218,  88, 206,   1,   0,   0,   0,   0
	.byte	 84,  42, 240,   4,   0,   0,   0,   0, 215,  69, 234,   5,   0,   0,   0,   0
	.byte	226, 105,  66,   3,   0,   0,   0,   0, 181, 219, 176,   4,   0,   0,   0,   0
	.byte	105,  31, 133,   4,   0,   0,   0,   0,  51, 117, 141,   3,   0,   0,   0,   0
	.byte	122, 137,  28,   4,   0,   0,   0,   0, 172,   5, 163,   1,   0,   0,   0,   0
	.byte	 71, 241, 113,   4,   0,   0,   0,   0, 235, 230,  65,   7,   0,   0,   0,   0
	.byte	 11, 219, 174,   6,   0,   0,   0,   0, 150,  25, 206,   2,   0,   0,   0,   0
	.byte	157,  65, 242,   3,   0,   0,   0,   0, 134,  50, 168,   0,   0,   0,   0,   0
	.byte	199, 167, 222,   0,   0,   0,   0,   0,  69,  23,  41,   4,   0,   0,   0,   0
	.byte	 23,  29,  77,   7,   0,   0,   0,   0, 209,   7,  79,   1,   0,   0,   0,   0
	.byte	244, 232, 164,   6,   0,   0,   0,   0, 140, 143, 235,   0,   0,   0,   0,   0
	.byte	  3,  65, 209,   1,   0,   0,   0,   0, 125,  98,  13,   1,   0,   0,   0,   0
	.byte	 44, 255,  50,   1,   0,   0,   0,   0,  74, 108,  12,   1,   0,   0,   0,   0
	.byte	219, 138,  54,   1,   0,   0,   0,   0, 114,  28,  68,   0,   0,   0,   0,   0
	.byte	236, 225,  78,   6,   0,   0,   0,   0, 253, 141, 161,   2,   0,   0,   0,   0
	.byte	233, 217,  95,   7,   0,   0,   0,   0,  10,  69,  98,   1,   0,   0,   0,   0
	.byte	 34,  39,  30,   5,   0,   0,   0,   0,  84,  42,  45,   1,   0,   0,   0,   0
	.byte	 60, 139, 146,   3,   0,   0,   0,   0, 137,  84,  62,   6,   0,   0,   0,   0
	.byte	106, 248,  33,   1,   0,   0,   0,   0,  71,  46,  73,   6,   0,   0,   0,   0
	.byte	 88, 112, 111,   0,   0,   0,   0,   0, 191,  56,  69,   5,   0,   0,   0,   0
	.byte	217,  24,  35,   0,   0,   0,   0,   0, 139, 207, 216,   6,   0,   0,   0,   0
	.byte	  9,   9, 250,   3,   0,   0,   0,   0, 199, 197, 247,   1,   0,   0,   0,   0
	.byte	188, 235, 255,   5,   0,   0,   0,   0, 138, 169, 198,   7,   0,   0,   0,   0
	.byte	 74,  64, 214,   2,   0,   0,   0,   0, 127, 150,  13,   2,   0,   0,   0,   0
	.byte	253, 166, 207,   4,   0,   0,   0,   0, 234, 108, 179,   6,   0,   0,   0,   0
	.byte	109,  68, 212,   0,   0,   0,   0,   0,  62, 252,  46,   0,   0,   0,   0,   0
	.byte	228, 168,  37,   0,   0,   0,   0,   0, 119, 249, 117,   3,   0,   0,   0,   0
	.byte	225, 162,  40,   1,   0,   0,   0,   0, 205, 225,  65,   0,   0,   0,   0,   0
	.byte	211,  33, 242,   0,   0,   0,   0,   0, 147, 150, 107,   0,   0,   0,   0,   0
	.byte	 64, 141, 161,   6,   0,   0,   0,   0, 224, 133,  94,   6,   0,   0,   0,   0
	.byte	236, 188, 235,   2,   0,   0,   0,   0, 210, 112,  89,   3,   0,   0,   0,   0
	.byte	245, 154,  33,   4,   0,   0,   0,   0, 196, 254,  92,   3,   0,   0,   0,   0
	.byte	228,  75, 252,   5,   0,   0,   0,   0, 164, 125, 245,   7,   0,   0,   0,   0
	.byte	238, 124, 237,   3,   0,   0,   0,   0, 239, 240, 143,   7,   0,   0,   0,   0
	.byte	166, 190,  82,   6,   0,   0,   0,   0, 230, 106, 215,   4,   0,   0,   0,   0
	.byte	235,  49,  17,   2,   0,   0,   0,   0,  62, 169, 183,   1,   0,   0,   0,   0
	.byte	 81, 219, 240,   7,   0,   0,   0,   0, 120,  64, 202,   7,   0,   0,   0,   0
	.byte	 24,   1, 170,   3,   0,   0,   0,   0, 146,  89,  14,   1,   0,   0,   0,   0
	.byte	 22,  13, 142,   4,   0,   0,   0,   0, 122, 168,  17,   0,   0,   0,   0,   0
	.byte	204, 170,  48,   2,   0,   0,   0,   0, 145, 103, 244,   1,   0,   0,   0,   0
	.byte	 80, 239, 236,   0,   0,   0,   0,   0, 255, 204,   2,   7,   0,   0,   0,   0
	.byte	 56,  32,  88,   4,   0,   0,   0,   0,  75,  64, 214,   4,   0,   0,   0,   0
	.byte	237, 175, 157,   2,   0,   0,   0,   0,   3,  47,  71,   6,   0,   0,   0,   0
	.byte	 12,   4, 188,   0,   0,   0,   0,   0, 243, 107,  87,   1,   0,   0,   0,   0
	.byte	220,  96, 225,   0,   0,   0,   0,   0, 167,  46, 106,   0,   0,   0,   0,   0
	.byte	152, 132,  47,   5,   0,   0,   0,   0, 196, 165, 255,   7,   0,   0,   0,   0
	.byte	 26,  54, 156,   6,   0,   0,   0,   0, 138, 120, 190,   0,   0,   0,   0,   0
	.byte	212, 224,  14,   4,   0,   0,   0,   0,   6, 188,  27,   5,   0,   0,   0,   0
	.byte	 45, 104, 106,   5,   0,   0,   0,   0, 186,  58,  73,   3,   0,   0,   0,   0
	.byte	220, 225, 240,   1,   0,   0,   0,   0,  27,  77,   8,   6,   0,   0,   0,   0
	.byte	154, 243, 216,   1,   0,   0,   0,   0,  42,  89, 143,   6,   0,   0,   0,   0
	.byte	108, 142, 183,   1,   0,   0,   0,   0, 214, 190, 248,   0,   0,   0,   0,   0
	.byte	115, 116,  47,   5,   0,   0,   0,   0,  84,  97,  92,   1,   0,   0,   0,   0
	.byte	 15,  20,  89,   6,   0,   0,   0,   0, 157,  59, 117,   2,   0,   0,   0,   0
	.byte	 20, 250,   3,   1,   0,   0,   0,   0, 194, 190, 129,   2,   0,   0,   0,   0
	.byte	156, 155,  70,   0,   0,   0,   0,   0, 190, 149, 204,   5,   0,   0,   0,   0
	.byte	139, 211, 129,   3,   0,   0,   0,   0, 248, 239, 177,   7,   0,   0,   0,   0
	.byte	 77, 159, 174,   3,   0,   0,   0,   0,  87, 242, 146,   4,   0,   0,   0,   0
	.byte	125, 114,  62,   1,   0,   0,   0,   0, 131, 147,  49,   7,   0,   0,   0,   0
	.byte	101,  97,  49,   0,   0,   0,   0,   0, 127, 177, 171,   1,   0,   0,   0,   0
	.byte	189, 244, 138,   0,   0,   0,   0,   0, 238,  64, 213,   0,   0,   0,   0,   0
	.byte	 23, 143, 168,   1,   0,   0,   0,   0,  42, 113,  79,   5,   0,   0,   0,   0
	.byte	222, 217,  93,   1,   0,   0,   0,   0, 159,  30,  77,   4,   0,   0,   0,   0
	.byte	155, 149, 166,   4,   0,   0,   0,   0, 128, 109, 223,   1,   0,   0,   0,   0
	.byte	224, 131, 104,   4,   0,   0,   0,   0, 205, 156, 219,   1,   0,   0,   0,   0
	.byte	223,  97, 238,   3,   0,   0,   0,   0, 191,  27, 112,   7,   0,   0,   0,   0
	.byte	225, 200, 106,   4,   0,   0,   0,   0, 137, 238,  87,   3,   0,   0,   0,   0
	.byte	194,  52, 198,   3,   0,   0,   0,   0,  37, 108,  64,   5,   0,   0,   0,   0
	.byte	188, 252, 229,   3,   0,   0,   0,   0, 167, 195,  19,   4,   0,   0,   0,   0
	.byte	  0, 220, 167,   6,   0,   0,   0,   0,  87, 250,   3,   3,   0,   0,   0,   0
	.byte	192,  71, 217,   2,   0,   0,   0,   0,  58,  87, 230,   0,   0,   0,   0,   0
	.byte	239, 230, 222,   1,   0,   0,   0,   0,  88,  26,  64,   6,   0,   0,   0,   0
	.byte	108, 194,  36,   2,   0,   0,   0,   0, 186,  41, 226,   1,   0,   0,   0,   0
	.byte	167, 240, 168,   1,   0,   0,   0,   0,  11,  54,  34,   3,   0,   0,   0,   0
	.byte	102,  16,  24,   1,   0,   0,   0,   0,  29, 189,  86,   2,   0,   0,   0,   0
	.byte	102,  70, 169,   0,   0,   0,   0,   0,  71, 180, 176,   0,   0,   0,   0,   0
	.byte	125, 215, 137,   0,   0,   0,   0,   0, 104,  79,  90,   0,   0,   0,   0,   0
	.byte	124,  76, 237,   1,   0,   0,   0,   0,  95,  61, 131,   3,   0,   0,   0,   0
	.byte	 36,  22, 135,   0,   0,   0,   0,   0,  90, 106,  71,   3,   0,   0,   0,   0
	.byte	119, 116,  94,   3,   0,   0,   0,   0,  79,  20, 178,   2,   0,   0,   0,   0
	.byte	148, 212, 190,   7,   0,   0,   0,   0, 170, 107, 132,   2,   0,   0,   0,   0
	.byte	 61,  46,  62,   7,   0,   0,   0,   0, 167, 181, 136,   6,   0,   0,   0,   0
	.byte	 83, 135, 253,   1,   0,   0,   0,   0, 103,   9,  59,   5,   0,   0,   0,   0
	.byte	 25,  28, 128,   6,   0,   0,   0,   0,   5, 181, 252,   3,   0,   0,   0,   0
	.byte	217,  84,  90,   1,   0,   0,   0,   0,  11, 235, 210,   6,   0,   0,   0,   0
	.byte	 25,   6, 169,   3,   0,   0,   0,   0,  99, 183, 122,   6,   0,   0,   0,   0
	.byte	186,   3, 215,   3,   0,   0,   0,   0,  51, 125,  44,   4,   0,   0,   0,   0
	.byte	236,   4,   3,   3,   0,   0,   0,   0, 128,  49, 242,   4,   0,   0,   0,   0
	.byte	242, 101, 185,   0,   0,   0,   0,   0, 179,  77, 106,   2,   0,   0,   0,   0
	.byte	236,  57, 240,   5,   0,   0,   0,   0, 109, 254, 119,   2,   0,   0,   0,   0
	.byte	169, 191, 241,   3,   0,   0,   0,   0,  89, 186,  64,   2,   0,   0,   0,   0
	.byte	207, 194,  35,   1,   0,   0,   0,   0,   0,  17, 240,   1,   0,   0,   0,   0
	.byte	241, 101, 136,   0,   0,   0,   0,   0, 209,  43, 196,   0,   0,   0,   0,   0
	.byte	139, 231, 111,   1,   0,   0,   0,   0, 233, 235,  67,   4,   0,   0,   0,   0
	.byte	 15, 150, 146,   5,   0,   0,   0,   0,  18, 108, 167,   7,   0,   0,   0,   0
	.byte	 45, 209,  88,   1,   0,   0,   0,   0,  28,  45,  16,   1,   0,   0,   0,   0
	.byte	255,  35, 228,   2,   0,   0,   0,   0, 205,  76,  69,   4,   0,   0,   0,   0
	.byte	 35,  14, 158,   7,   0,   0,   0,   0,   5, 185, 116,   2,   0,   0,   0,   0
	.byte	 74,  26,  69,   7,   0,   0,   0,   0, 101,   4, 202,   2,   0,   0,   0,   0
	.byte	177, 191,  15,   0,   0,   0,   0,   0, 195, 241, 168,   3,   0,   0,   0,   0
	.byte	232, 226,   3,   1,   0,   0,   0,   0,  50,  24, 138,   6,   0,   0,   0,   0
	.byte	129,   7, 142,   7,   0,   0,   0,   0,  34, 170,  38,   5,   0,   0,   0,   0
	.byte	  5, 174,  43,   7,   0,   0,   0,   0, 107, 253,  39,   3,   0,   0,   0,   0
	.byte	101,   4, 229,   4,   0,   0,   0,   0,  57, 221,   4,   4,   0,   0,   0,   0
	.byte	 54,  59, 228,   6,   0,   0,   0,   0, 207,  43,  23,   6,   0,   0,   0,   0
	.byte	246, 214, 177,   0,   0,   0,   0,   0, 103,  23,  49,   0,   0,   0,   0,   0
	.byte	150,  12,  60,   0,   0,   0,   0,   0, 125, 253,   8,   0,   0,   0,   0,   0
	.byte	244,  50, 251,   0,   0,   0,   0,   0,  61, 171, 112,   0,   0,   0,   0,   0
	.byte	193, 170,  21,   1,   0,   0,   0,   0,  70,  82, 148,   1,   0,   0,   0,   0
	.byte	123,  26, 235,   6,   0,   0,   0,   0, 225,   9,  35,   7,   0,   0,   0,   0
	.byte	 75, 220, 190,   2,   0,   0,   0,   0, 252,  25, 152,   3,   0,   0,   0,   0
	.byte	103, 211,  37,   2,   0,   0,   0,   0, 132, 169, 216,   7,   0,   0,   0,   0
	.byte	247, 199,  52,   0,   0,   0,   0,   0, 120, 213, 197,   6,   0,   0,   0,   0
	.byte	 53, 190, 183,   0,   0,   0,   0,   0, 161, 141,  77,   6,   0,   0,   0,   0
	.byte	 92, 137,  27,   3,   0,   0,   0,   0,  11, 229, 121,   0,   0,   0,   0,   0
	.byte	  4,  70,  56,   6,   0,   0,   0,   0, 249, 249, 108,   2,   0,   0,   0,   0
	.byte	217, 115, 143,   7,   0,   0,   0,   0, 124, 209, 240,   2,   0,   0,   0,   0
	.byte	206, 142, 147,   4,   0,   0,   0,   0, 130, 193,  91,   2,   0,   0,   0,   0
	.byte	 74,  71, 204,   5,   0,   0,   0,   0,  64,   3, 216,   0,   0,   0,   0,   0
	.byte	252,  37, 114,   3,   0,   0,   0,   0, 138,  46,  90,   0,   0,   0,   0,   0
	.byte	 49,  91,  80,   2,   0,   0,   0,   0,  61,  49, 250,   7,   0,   0,   0,   0
	.byte	220,  99, 230,   1,   0,   0,   0,   0,  78, 218,  56,   3,   0,   0,   0,   0
	.byte	228,  47, 149,   0,   0,   0,   0,   0,  23,   0, 214,   5,   0,   0,   0,   0
	.byte	165, 140, 187,   0,   0,   0,   0,   0,  24, 177, 103,   1,   0,   0,   0,   0
	.byte	 83, 137, 174,   1,   0,   0,   0,   0, 160, 157, 132,   0,   0,   0,   0,   0
	.byte	  6,  20,  42,   0,   0,   0,   0,   0, 160,  35,  61,   1,   0,   0,   0,   0
	.byte	  2, 201,  57,   2,   0,   0,   0,   0,  25, 204, 242,   6,   0,   0,   0,   0
	.byte	240, 225, 197,   4,   0,   0,   0,   0,  79, 155, 211,   7,   0,   0,   0,   0
	.byte	219, 213,  30,   4,   0,   0,   0,   0, 201, 191, 148,   0,   0,   0,   0,   0
	.byte	244, 143,  18,   7,   0,   0,   0,   0,  20, 137,  98,   0,   0,   0,   0,   0
	.byte	246, 182, 242,   6,   0,   0,   0,   0,  56, 233, 183,   4,   0,   0,   0,   0
	.byte	202,  79,  13,   1,   0,   0,   0,   0, 210, 207, 218,   2,   0,   0,   0,   0
	.byte	 95, 122,  39,   7,   0,   0,   0,   0, 166, 158, 250,   1,   0,   0,   0,   0
	.byte	118, 229, 144,   5,   0,   0,   0,   0, 173, 169, 195,   3,   0,   0,   0,   0
	.byte	107, 247,  75,   4,   0,   0,   0,   0, 252, 119,  25,   4,   0,   0,   0,   0
	.byte	 31, 105,  83,   6,   0,   0,   0,   0, 199, 128, 100,   0,   0,   0,   0,   0
	.byte	 73, 157, 193,   6,   0,   0,   0,   0,  66, 148, 231,   2,   0,   0,   0,   0
	.byte	123, 253, 182,   1,   0,   0,   0,   0, 212, 144,  50,   6,   0,   0,   0,   0
	.byte	220,  98,  71,   0,   0,   0,   0,   0, 240, 201, 157,   2,   0,   0,   0,   0
	.byte	 21,  56, 237,   0,   0,   0,   0,   0,   3, 103, 214,   0,   0,   0,   0,   0
	.byte	 59,  47,  60,   0,   0,   0,   0,   0,  78, 159,   7,   1,   0,   0,   0,   0
	.byte	 16,  65, 119,   1,   0,   0,   0,   0,  23, 136, 164,   4,   0,   0,   0,   0
	.byte	226, 204, 183,   7,   0,   0,   0,   0, 243, 105,  78,   1,   0,   0,   0,   0
	.byte	 84,  46,  32,   1,   0,   0,   0,   0,  54,  29, 231,   6,   0,   0,   0,   0
	.byte	 50, 170, 242,   2,   0,   0,   0,   0, 147,  52, 186,   7,   0,   0,   0,   0
	.byte	166, 169, 110,   3,   0,   0,   0,   0, 239, 186, 208,   5,   0,   0,   0,   0
	.byte	218,  69, 175,   3,   0,   0,   0,   0, 135,   5,   8,   1,   0,   0,   0,   0
	.byte	 49, 157, 153,   4,   0,   0,   0,   0, 150,  74, 145,   5,   0,   0,   0,   0
	.byte	222, 201, 254,   3,   0,   0,   0,   0,  56, 168, 156,   1,   0,   0,   0,   0
	.byte	208, 241,  17,   5,   0,   0,   0,   0,   0, 219,  68,   3,   0,   0,   0,   0
	.byte	249,  27, 248,   7,   0,   0,   0,   0, 151,   2, 175,   6,   0,   0,   0,   0
	.byte	216, 118,  38,   2,   0,   0,   0,   0, 197, 115,  62,   4,   0,   0,   0,   0
	.byte	186, 151,   6,   0,   0,   0,   0,   0, 157,  82,  18,   7,   0,   0,   0,   0
	.byte	160, 200, 248,   7,   0,   0,   0,   0, 134,  91, 169,   5,   0,   0,   0,   0
	.byte	  6, 169, 133,   4,   0,   0,   0,   0,  43, 166,  25,   0,   0,   0,   0,   0
	.byte	 72,   5, 168,   0,   0,   0,   0,   0,  17, 162,  15,   0,   0,   0,   0,   0
	.byte	132, 109,  52,   0,   0,   0,   0,   0,  51,  83,  19,   1,   0,   0,   0,   0
	.byte	132, 200, 122,   4,   0,   0,   0,   0, 175, 200, 132,   1,   0,   0,   0,   0
	.byte	129, 217, 120,   3,   0,   0,   0,   0, 191, 115,  34,   1,   0,   0,   0,   0
	.byte	 10, 145, 152,   6,   0,   0,   0,   0, 157,  72,  93,   6,   0,   0,   0,   0
	.byte	 59, 229,   6,   5,   0,   0,   0,   0,  97, 209,  66,   7,   0,   0,   0,   0
	.byte	103,  13, 124,   3,   0,   0,   0,   0, 143,  84,  14,   3,   0,   0,   0,   0
	.byte	123, 120,  85,   4,   0,   0,   0,   0, 132,  28,  70,   2,   0,   0,   0,   0
	.byte	237, 124, 251,   2,   0,   0,   0,   0, 177, 231,  89,   5,   0,   0,   0,   0
	.byte	 46,  73, 107,   7,   0,   0,   0,   0,  58, 108,   0,   5,   0,   0,   0,   0
	.byte	210,  59, 198,   4,   0,   0,   0,   0, 210, 215,  12,   5,   0,   0,   0,   0
	.byte	253,  41,  27,   1,   0,   0,   0,   0,  82, 139, 142,   6,   0,   0,   0,   0
	.byte	 90,  33, 136,   7,   0,   0,   0,   0, 185, 112,  13,   2,   0,   0,   0,   0
	.byte	 99,  89,  44,   1,   0,   0,   0,   0, 201,  92, 141,   7,   0,   0,   0,   0
	.byte	 53, 210, 107,   7,   0,   0,   0,   0, 254,  32,  39,   3,   0,   0,   0,   0
	.byte	214, 173, 239,   4,   0,   0,   0,   0, 199,  22, 109,   0,   0,   0,   0,   0
	.byte	254, 129, 105,   0,   0,   0,   0,   0,  23, 122,  91,   1,   0,   0,   0,   0
	.byte	203,  83,  94,   1,   0,   0,   0,   0, 254,  19, 252,   1,   0,   0,   0,   0
G$FORWARD_TWIDDLES:
	.byte	  7, 199, 224,   5,   0,   0,   0,   0,   7, 199, 224,   5,   0,   0,   0,   0
	.byte	  7, 199, 224,   5,   0,   0,   0,   0,   7, 199, 224,   5,   0,   0,   0,   0
	.byte	203,  47,  70,   0,   0,   0,   0,   0, 203,  47,  70,   0,   0,   0,   0,   0
	.byte	203,  47,  70,   0,   0,   0,   0,   0, 203,  47,  70,   0,   0,   0,   0,   0
	.byte	247, 210, 170,   7,   0,   0,   0,   0, 247, 210, 170,   7,   0,   0,   0,   0
	.byte	247, 210, 170,   7,   0,   0,   0,   0, 247, 210, 170,   7,   0,   0,   0,   0
	.byte	141,  85,  10,   4,   0,   0,   0,   0, 141,  85,  10,   4,   0,   0,   0,   0
	.byte	141,  85,  10,   4,   0,   0,   0,   0, 141,  85,  10,   4,   0,   0,   0,   0
	.byte	213,  43, 108,   2,   0,   0,   0,   0, 213,  43, 108,   2,   0,   0,   0,   0
	.byte	213,  43, 108,   2,   0,   0,   0,   0, 213,  43, 108,   2,   0,   0,   0,   0
	.byte	102, 126,  93,   3,   0,   0,   0,   0, 102, 126,  93,   3,   0,   0,   0,   0
	.byte	102, 126,  93,   3,   0,   0,   0,   0, 102, 126,  93,   3,   0,   0,   0,   0
	.byte	199, 127, 149,   7,   0,   0,   0,   0, 199, 127, 149,   7,   0,   0,   0,   0
	.byte	199, 127, 149,   7,   0,   0,   0,   0, 199, 127, 149,   7,   0,   0,   0,   0
	.byte	166,  47, 232,   1,   0,   0,   0,   0, 166,  47, 232,   1,   0,   0,   0,   0
	.byte	166,  47, 232,   1,   0,   0,   0,   0, 166,  47, 232,   1,   0,   0,   0,   0
	.byte	228, 234, 183,   6,   0,   0,   0,   0, 231, 190, 137,   7,   0,   0,   0,   0
	.byte	228, 234, 183,   6,   0,   0,   0,   0, 231, 190, 137,   7,   0,   0,   0,   0
	.byte	 79, 190, 186,   6,   0,   0,   0,   0, 127, 100,  42,   5,   0,   0,   0,   0
	.byte	 79, 190, 186,   6,   0,   0,   0,   0, 127, 100,  42,   5,   0,   0,   0,   0
	.byte	235,  47,  79,   7,   0,   0,   0,   0, 183, 147, 190,   7,   0,   0,   0,   0
	.byte	235,  47,  79,   7,   0,   0,   0,   0, 183, 147, 190,   7,   0,   0,   0,   0
	.byte	166, 175, 191,   4,   0,   0,   0,   0,  99, 212, 106,   7,   0,   0,   0,   0
	.byte	166, 175, 191,   4,   0,   0,   0,   0,  99, 212, 106,   7,   0,   0,   0,   0
	.byte	153, 242,  27,   5,   0,   0,   0,   0,  39, 221, 223,   0,   0,   0,   0,   0
	.byte	153, 242,  27,   5,   0,   0,   0,   0,  39, 221, 223,   0,   0,   0,   0,   0
	.byte	138,  45,  98,   7,   0,   0,   0,   0,  79, 250, 200,   1,   0,   0,   0,   0
	.byte	138,  45,  98,   7,   0,   0,   0,   0,  79, 250, 200,   1,   0,   0,   0,   0
	.byte	142, 238,  26,   3,   0,   0,   0,   0,  14, 252, 139,   6,   0,   0,   0,   0
	.byte	142, 238,  26,   3,   0,   0,   0,   0,  14, 252, 139,   6,   0,   0,   0,   0
	.byte	 29, 102,  87,   0,   0,   0,   0,   0, 101, 130,  28,   0,   0,   0,   0,   0
	.byte	 29, 102,  87,   0,   0,   0,   0,   0, 101, 130,  28,   0,   0,   0,   0,   0
	.byte	 45, 184,  33,   0,   0,   0,   0,   0,  74, 124,  66,   3,   0,   0,   0,   0
	.byte	  9, 210,  83,   1,   0,   0,   0,   0, 249,  77, 102,   5,   0,   0,   0,   0
	.byte	217,  39, 221,   2,   0,   0,   0,   0, 132,  90, 108,   5,   0,   0,   0,   0
	.byte	165,  97, 240,   0,   0,   0,   0,   0, 237,  76, 106,   0,   0,   0,   0,   0
	.byte	154, 254, 169,   4,   0,   0,   0,   0, 149,  55, 212,   5,   0,   0,   0,   0
	.byte	194, 110, 148,   7,   0,   0,   0,   0, 228, 130, 123,   7,   0,   0,   0,   0
	.byte	191,  87, 240,   1,   0,   0,   0,   0,  45,  88, 246,   7,   0,   0,   0,   0
	.byte	129, 252,  75,   7,   0,   0,   0,   0, 129, 121, 252,   1,   0,   0,   0,   0
	.byte	112,  82, 217,   2,   0,   0,   0,   0, 183,  45,  63,   5,   0,   0,   0,   0
	.byte	246, 236, 191,   7,   0,   0,   0,   0,  92, 122,  78,   0,   0,   0,   0,   0
	.byte	 38,  87,  71,   0,   0,   0,   0,   0, 165, 140,  76,   2,   0,   0,   0,   0
	.byte	181,  66, 164,   2,   0,   0,   0,   0, 122, 208,  19,   2,   0,   0,   0,   0
	.byte	165,  38, 171,   4,   0,   0,   0,   0,  87, 187,   3,   4,   0,   0,   0,   0
	.byte	 92, 222,   4,   6,   0,   0,   0,   0, 128,  73, 197,   4,   0,   0,   0,   0
	.byte	  5, 217, 110,   0,   0,   0,   0,   0,  10, 233, 236,   1,   0,   0,   0,   0
	.byte	114,  56, 220,   1,   0,   0,   0,   0,  56, 121,  90,   1,   0,   0,   0,   0
	.byte	242, 118, 116,   1,   0,   0,   0,   0, 230, 189, 199,   2,   0,   0,   0,   0
	.byte	129,  25, 118,   3,   0,   0,   0,   0,   1,  60,  97,   1,   0,   0,   0,   0
	.byte	223, 178, 212,   3,   0,   0,   0,   0, 216, 234, 174,   3,   0,   0,   0,   0
	.byte	237, 106, 163,   3,   0,   0,   0,   0,  11, 228, 119,   4,   0,   0,   0,   0
	.byte	229, 248,   0,   7,   0,   0,   0,   0, 134,  38, 234,   7,   0,   0,   0,   0
	.byte	 48, 146, 135,   4,   0,   0,   0,   0, 203, 189, 157,   6,   0,   0,   0,   0
	.byte	127,  83, 147,   3,   0,   0,   0,   0, 239, 214, 190,   2,   0,   0,   0,   0
	.byte	142,   0, 159,   1,   0,   0,   0,   0, 152, 226, 117,   1,   0,   0,   0,   0
	.byte	 89, 146, 171,   4,   0,   0,   0,   0,  83, 167,  45,   6,   0,   0,   0,   0
	.byte	238, 135, 209,   0,   0,   0,   0,   0, 243,  32,  71,   0,   0,   0,   0,   0
	.byte	255,  27,  29,   7,   0,   0,   0,   0, 101,  17,   0,   7,   0,   0,   0,   0
	.byte	 12,   8, 178,   7,   0,   0,   0,   0, 139, 169, 179,   0,   0,   0,   0,   0
	.byte	231,  80, 154,   6,   0,   0,   0,   0,  39,   1, 220,   4,   0,   0,   0,   0
	.byte	255,   2, 200,   4,   0,   0,   0,   0, 154,  44,  97,   5,   0,   0,   0,   0
	.byte	 38, 176, 135,   1,   0,   0,   0,   0,  13,  36, 136,   0,   0,   0,   0,   0
	.byte	 29, 170, 238,   0,   0,   0,   0,   0, 135,   2,  82,   0,   0,   0,   0,   0
	.byte	 46, 107, 212,   1,   0,   0,   0,   0, 188, 218,  44,   4,   0,   0,   0,   0
	.byte	185,  41,  90,   7,   0,   0,   0,   0, 243, 128,  78,   6,   0,   0,   0,   0
	.byte	244,  56,  83,   0,   0,   0,   0,   0,  45, 197, 181,   1,   0,   0,   0,   0
	.byte	 68, 215, 180,   2,   0,   0,   0,   0, 236, 235, 202,   5,   0,   0,   0,   0
	.byte	211,  35, 109,   1,   0,   0,   0,   0, 129,   5, 243,   4,   0,   0,   0,   0
	.byte	 32,  25, 145,   7,   0,   0,   0,   0, 247,  41, 107,   5,   0,   0,   0,   0
	.byte	105,  45, 224,   4,   0,   0,   0,   0, 127,  52,  70,   5,   0,   0,   0,   0
	.byte	138, 136, 123,   1,   0,   0,   0,   0,  85, 161, 203,   6,   0,   0,   0,   0
	.byte	248,  72,  65,   2,   0,   0,   0,   0,  85, 241, 231,   1,   0,   0,   0,   0
	.byte	137,  64, 181,   7,   0,   0,   0,   0, 249,  46, 253,   6,   0,   0,   0,   0
	.byte	 28,  84,  85,   1,   0,   0,   0,   0,  58, 225, 160,   3,   0,   0,   0,   0
	.byte	101,  62, 232,   3,   0,   0,   0,   0, 225, 146,  93,   5,   0,   0,   0,   0
	.byte	 64,  81,  46,   2,   0,   0,   0,   0,  46, 154, 142,   4,   0,   0,   0,   0
	.byte	 11, 106, 253,   3,   0,   0,   0,   0,  96, 130, 190,   7,   0,   0,   0,   0
	.byte	 44, 222, 174,   0,   0,   0,   0,   0, 179, 113, 221,   0,   0,   0,   0,   0
	.byte	 44, 133, 196,   1,   0,   0,   0,   0, 105,  51, 158,   1,   0,   0,   0,   0
	.byte	178, 130, 141,   7,   0,   0,   0,   0, 181, 252, 167,   3,   0,   0,   0,   0
	.byte	211,  22,  91,   5,   0,   0,   0,   0, 203, 152,  92,   5,   0,   0,   0,   0
	.byte	168,  96,  91,   6,   0,   0,   0,   0, 145, 239, 219,   0,   0,   0,   0,   0
	.byte	102, 137,  62,   7,   0,   0,   0,   0, 145,   3, 119,   3,   0,   0,   0,   0
	.byte	163, 147,  79,   1,   0,   0,   0,   0,  23,  69, 116,   2,   0,   0,   0,   0
	.byte	242, 210, 219,   1,   0,   0,   0,   0,  66, 108,  94,   4,   0,   0,   0,   0
	.byte	132,  24, 111,   3,   0,   0,   0,   0, 110,  67,  96,   2,   0,   0,   0,   0
	.byte	194, 133,  24,   1,   0,   0,   0,   0, 137, 185, 108,   4,   0,   0,   0,   0
	.byte	 33,  50,  13,   3,   0,   0,   0,   0, 108,  91,  41,   0,   0,   0,   0,   0
	.byte	 25,  93, 139,   0,   0,   0,   0,   0,  87, 246, 106,   3,   0,   0,   0,   0
	.byte	 34, 255, 213,   6,   0,   0,   0,   0, 113,  34,  63,   3,   0,   0,   0,   0
	.byte	  2, 196, 189,   5,   0,   0,   0,   0, 235, 150,  69,   1,   0,   0,   0,   0
	.byte	104, 120,  65,   7,   0,   0,   0,   0, 199, 208, 232,   7,   0,   0,   0,   0
	.byte	236,  18, 144,   0,   0,   0,   0,   0,  28, 148, 215,   5,   0,   0,   0,   0
	.byte	 73, 202, 201,   1,   0,   0,   0,   0, 102, 128, 139,   0,   0,   0,   0,   0
	.byte	140,  78,  63,   0,   0,   0,   0,   0, 121, 123, 141,   0,   0,   0,   0,   0
	.byte	120,  13,  16,   4,   0,   0,   0,   0,   4,  64, 194,   0,   0,   0,   0,   0
	.byte	214, 105,  31,   1,   0,   0,   0,   0,  76, 201,  58,   4,   0,   0,   0,   0
	.byte	243,  29, 160,   1,   0,   0,   0,   0, 191, 196,  78,   5,   0,   0,   0,   0
	.byte	242, 153,   0,   6,   0,   0,   0,   0, 207, 138,  50,   1,   0,   0,   0,   0
	.byte	249,  57, 160,   3,   0,   0,   0,   0, 185,  48, 203,   7,   0,   0,   0,   0
	.byte	 34,  67, 155,   0,   0,   0,   0,   0,  89,  13,  97,   5,   0,   0,   0,   0
	.byte	177,  25,  77,   1,   0,   0,   0,   0,  95,  58, 210,   7,   0,   0,   0,   0
	.byte	190, 140,  65,   7,   0,   0,   0,   0,  12, 126,  73,   2,   0,   0,   0,   0
	.byte	101,  66,  23,   0,   0,   0,   0,   0, 239,  28,  56,   5,   0,   0,   0,   0
	.byte	115, 163,  69,   7,   0,   0,   0,   0,  35,  46,  56,   4,   0,   0,   0,   0
	.byte	 55, 237, 249,   5,   0,   0,   0,   0, 189, 198,  67,   0,   0,   0,   0,   0
	.byte	 89, 248,  92,   4,   0,   0,   0,   0,   4,   1, 217,   1,   0,   0,   0,   0
	.byte	  7, 134, 142,   3,   0,   0,   0,   0,  82,  95,   3,   3,   0,   0,   0,   0
	.byte	240, 219, 166,   1,   0,   0,   0,   0,   6, 160, 162,   7,   0,   0,   0,   0
	.byte	 74,  57,  16,   1,   0,   0,   0,   0,  52, 139, 107,   0,   0,   0,   0,   0
	.byte	 97, 110, 204,   1,   0,   0,   0,   0, 138,  24,  82,   1,   0,   0,   0,   0
	.byte	 46,  77, 236,   6,   0,   0,   0,   0,  97, 180, 208,   2,   0,   0,   0,   0
	.byte	144, 150,  76,   5,   0,   0,   0,   0, 144,  45, 125,   4,   0,   0,   0,   0
	.byte	162,  74, 231,   4,   0,   0,   0,   0,  61, 234,  97,   0,   0,   0,   0,   0
	.byte	124, 188, 202,   2,   0,   0,   0,   0,  30,  87,  28,   3,   0,   0,   0,   0
	.byte	 13, 131, 158,   2,   0,   0,   0,   0, 208,  58, 151,   7,   0,   0,   0,   0
	.byte	178, 209, 170,   4,   0,   0,   0,   0, 228,  65, 222,   1,   0,   0,   0,   0
	.byte	 17,  31, 215,   0,   0,   0,   0,   0, 154, 237, 160,   5,   0,   0,   0,   0
	.byte	213,  69, 224,   5,   0,   0,   0,   0,  48,  34, 102,   1,   0,   0,   0,   0
	.byte	 95, 211,  56,   0,   0,   0,   0,   0, 101,  16, 165,   3,   0,   0,   0,   0
	.byte	116,  37, 190,   5,   0,   0,   0,   0,  11, 226, 194,   0,   0,   0,   0,   0
	.byte	181,   9,  22,   1,   0,   0,   0,   0, 167,  93, 140,   2,   0,   0,   0,   0
	.byte	235, 183,  41,   4,   0,   0,   0,   0, 241, 222, 240,   2,   0,   0,   0,   0
	.byte	 58,  59, 177,   6,   0,   0,   0,   0, 204, 250, 182,   2,   0,   0,   0,   0
	.byte	220, 186, 165,   6,   0,   0,   0,   0, 193,   2,  28,   3,   0,   0,   0,   0
	.byte	 16,  13,  28,   1,   0,   0,   0,   0,   1,  30, 140,   1,   0,   0,   0,   0
	.byte	197, 185,  33,   1,   0,   0,   0,   0, 218,  47, 241,   1,   0,   0,   0,   0
	.byte	132,  95,  47,   1,   0,   0,   0,   0, 122,  65, 243,   1,   0,   0,   0,   0
	.byte	196,  44,  35,   3,   0,   0,   0,   0, 162, 224, 208,   6,   0,   0,   0,   0
	.byte	 68,  51, 245,   6,   0,   0,   0,   0,  46, 248, 182,   1,   0,   0,   0,   0
	.byte	109, 208,  83,   0,   0,   0,   0,   0, 248, 132, 239,   2,   0,   0,   0,   0
	.byte	230, 228, 128,   0,   0,   0,   0,   0, 137, 111,  72,   1,   0,   0,   0,   0
	.byte	 14, 215, 203,   3,   0,   0,   0,   0, 186,  55, 196,   0,   0,   0,   0,   0
	.byte	197, 180, 136,   1,   0,   0,   0,   0, 230,  69,  35,   7,   0,   0,   0,   0
	.byte	 11, 251, 224,   4,   0,   0,   0,   0,  27, 124,  80,   3,   0,   0,   0,   0
	.byte	109, 127, 249,   1,   0,   0,   0,   0,  87,  92, 141,   6,   0,   0,   0,   0
	.byte	251,  77,  79,   1,   0,   0,   0,   0, 139, 235, 203,   7,   0,   0,   0,   0
	.byte	158, 148,  46,   7,   0,   0,   0,   0, 132, 240,  85,   3,   0,   0,   0,   0
	.byte	 37,  37, 103,   0,   0,   0,   0,   0, 102,   8,  44,   5,   0,   0,   0,   0
	.byte	 78, 237,  28,   4,   0,   0,   0,   0, 109,  29, 249,   3,   0,   0,   0,   0
	.byte	225, 224,   2,   3,   0,   0,   0,   0, 186, 192, 156,   1,   0,   0,   0,   0
	.byte	172,  74, 236,   0,   0,   0,   0,   0, 217, 125, 114,   0,   0,   0,   0,   0
	.byte	190, 220, 249,   0,   0,   0,   0,   0, 140, 180,   3,   1,   0,   0,   0,   0
	.byte	224, 192, 118,   4,   0,   0,   0,   0, 124, 240, 103,   2,   0,   0,   0,   0
	.byte	 53,  69, 185,   2,   0,   0,   0,   0, 120, 244,  78,   5,   0,   0,   0,   0
	.byte	 68, 219, 254,   0,   0,   0,   0,   0, 163, 234, 235,   6,   0,   0,   0,   0
	.byte	 20, 189,  10,   1,   0,   0,   0,   0,  84,  64, 186,   2,   0,   0,   0,   0
	.byte	137, 180, 155,   6,   0,   0,   0,   0,  99,  42, 192,   6,   0,   0,   0,   0
	.byte	  8,  87, 114,   6,   0,   0,   0,   0,  58,  90,  85,   4,   0,   0,   0,   0
	.byte	 67, 158,  95,   4,   0,   0,   0,   0,  43, 232, 152,   7,   0,   0,   0,   0
	.byte	 55, 150, 204,   5,   0,   0,   0,   0, 141,  97, 109,   1,   0,   0,   0,   0
	.byte	 80,  75, 149,   5,   0,   0,   0,   0,  15, 119,  82,   5,   0,   0,   0,   0
	.byte	 43, 151,  18,   1,   0,   0,   0,   0, 100, 213,   2,   2,   0,   0,   0,   0
	.byte	220,  60, 146,   4,   0,   0,   0,   0,  44,  44,  38,   2,   0,   0,   0,   0
	.byte	 24, 125,   5,   0,   0,   0,   0,   0,   2,  26,  23,   6,   0,   0,   0,   0
	.byte	 95, 170,  63,   5,   0,   0,   0,   0,   1, 238, 146,   6,   0,   0,   0,   0
	.byte	 75,   7, 249,   3,   0,   0,   0,   0, 192, 111, 115,   2,   0,   0,   0,   0
	.byte	 49, 229,  22,   1,   0,   0,   0,   0, 218, 196, 239,   1,   0,   0,   0,   0
	.byte	196, 122,  10,   1,   0,   0,   0,   0, 146, 163,  14,   0,   0,   0,   0,   0
	.byte	134, 100, 159,   7,   0,   0,   0,   0, 254, 155,   7,   5,   0,   0,   0,   0
	.byte	159, 165, 199,   3,   0,   0,   0,   0,  88, 150,  13,   6,   0,   0,   0,   0
	.byte	107, 159, 146,   1,   0,   0,   0,   0,  71,  24,   1,   0,   0,   0,   0,   0
	.byte	186, 251, 155,   1,   0,   0,   0,   0,   9,  59, 104,   4,   0,   0,   0,   0
	.byte	168, 122, 177,   5,   0,   0,   0,   0, 229, 105,  38,   5,   0,   0,   0,   0
	.byte	 21, 247, 217,   6,   0,   0,   0,   0, 194, 110, 200,   4,   0,   0,   0,   0
	.byte	198, 203, 166,   1,   0,   0,   0,   0, 133, 102, 254,   7,   0,   0,   0,   0
	.byte	188, 104, 156,   4,   0,   0,   0,   0, 117,  37,  73,   7,   0,   0,   0,   0
	.byte	154,  19, 249,   7,   0,   0,   0,   0, 255, 105, 161,   0,   0,   0,   0,   0
	.byte	140, 168, 111,   0,   0,   0,   0,   0, 119,  28, 246,   6,   0,   0,   0,   0
	.byte	 95,  37, 104,   4,   0,   0,   0,   0, 172, 215, 148,   5,   0,   0,   0,   0
	.byte	171, 247, 173,   5,   0,   0,   0,   0,  19, 114,   8,   1,   0,   0,   0,   0
	.byte	220,  42,  82,   7,   0,   0,   0,   0, 100, 161, 248,   7,   0,   0,   0,   0
	.byte	 32, 158,   6,   4,   0,   0,   0,   0,  50,  19, 230,   3,   0,   0,   0,   0
	.byte	240, 187, 211,   1,   0,   0,   0,   0,  89, 229,  24,   1,   0,   0,   0,   0
	.byte	235, 191,   4,   0,   0,   0,   0,   0, 170, 161, 177,   0,   0,   0,   0,   0
	.byte	166, 213, 247,   2,   0,   0,   0,   0,  95, 172,  84,   7,   0,   0,   0,   0
	.byte	 14, 200, 190,   1,   0,   0,   0,   0, 116, 113, 127,   5,   0,   0,   0,   0
	.byte	 73, 241,  91,   0,   0,   0,   0,   0,  13, 253,  26,   5,   0,   0,   0,   0
	.byte	 70, 196,  21,   6,   0,   0,   0,   0, 186, 125, 153,   1,   0,   0,   0,   0
	.byte	 20,  54,  97,   0,   0,   0,   0,   0,  22,  62, 178,   0,   0,   0,   0,   0
	.byte	243, 237, 165,   7,   0,   0,   0,   0, 113, 247, 229,   7,   0,   0,   0,   0
	.byte	 19, 237, 173,   0,   0,   0,   0,   0,  23, 196, 185,   2,   0,   0,   0,   0
	.byte	 41,  38, 217,   5,   0,   0,   0,   0,  89, 234,  42,   0,   0,   0,   0,   0
	.byte	 12, 207,  24,   6,   0,   0,   0,   0, 107, 169,  14,   4,   0,   0,   0,   0
	.byte	 95, 183,  31,   5,   0,   0,   0,   0, 221, 129,  96,   1,   0,   0,   0,   0
	.byte	189, 218, 161,   1,   0,   0,   0,   0,  28, 193, 239,   0,   0,   0,   0,   0
	.byte	205, 119, 158,   2,   0,   0,   0,   0, 203, 212, 104,   7,   0,   0,   0,   0
	.byte	113, 251,  89,   5,   0,   0,   0,   0, 203, 240, 160,   4,   0,   0,   0,   0
	.byte	 27,  42,   5,   3,   0,   0,   0,   0, 218, 255,  27,   4,   0,   0,   0,   0
	.byte	 13,  67, 223,   0,   0,   0,   0,   0,  51, 181, 125,   1,   0,   0,   0,   0
	.byte	 90, 222,  12,   0,   0,   0,   0,   0,  99,  64, 126,   1,   0,   0,   0,   0
	.byte	 18,  38, 201,   6,   0,   0,   0,   0, 239,  86, 112,   2,   0,   0,   0,   0
	.byte	227,  99,  52,   1,   0,   0,   0,   0, 194,  56, 182,   2,   0,   0,   0,   0
	.byte	186,  16, 180,   7,   0,   0,   0,   0,  91, 139, 116,   2,   0,   0,   0,   0
	.byte	 26, 127, 190,   6,   0,   0,   0,   0,  57, 173, 192,   1,   0,   0,   0,   0
	.byte	176,  70, 128,   5,   0,   0,   0,   0,  65, 203, 134,   4,   0,   0,   0,   0
	.byte	237, 251, 138,   0,   0,   0,   0,   0,  75, 104,  13,   5,   0,   0,   0,   0
	.byte	187,  16,  56,   7,   0,   0,   0,   0, 192, 210,  68,   6,   0,   0,   0,   0
	.byte	100, 108,  32,   6,   0,   0,   0,   0,  83, 224,  13,   0,   0,   0,   0,   0
	.byte	 41,  25,  14,   3,   0,   0,   0,   0, 137, 245,  46,   7,   0,   0,   0,   0
	.byte	162, 102, 169,   5,   0,   0,   0,   0, 161,  49, 111,   3,   0,   0,   0,   0
	.byte	233, 248, 129,   0,   0,   0,   0,   0, 216,  14, 148,   5,   0,   0,   0,   0
	.byte	237, 115,  75,   7,   0,   0,   0,   0, 109,  44, 222,   0,   0,   0,   0,   0
	.byte	183, 193, 234,   3,   0,   0,   0,   0,  87, 239,   8,   7,   0,   0,   0,   0
	.byte	125, 128, 116,   7,   0,   0,   0,   0, 161, 114, 250,   6,   0,   0,   0,   0
	.byte	 75,  52, 140,   0,   0,   0,   0,   0, 203,  70,  82,   1,   0,   0,   0,   0
	.byte	140, 139, 148,   1,   0,   0,   0,   0, 103,  93, 237,   1,   0,   0,   0,   0
	.byte	197,  83, 118,   0,   0,   0,   0,   0, 182, 233, 147,   4,   0,   0,   0,   0
	.byte	239,  18,  34,   1,   0,   0,   0,   0, 210, 169, 101,   2,   0,   0,   0,   0
	.byte	220, 121,  78,   7,   0,   0,   0,   0, 189, 195,  61,   7,   0,   0,   0,   0
	.byte	213,   3,  90,   0,   0,   0,   0,   0, 189, 143, 202,   1,   0,   0,   0,   0
	.byte	255, 108,  32,   5,   0,   0,   0,   0, 254, 203,   8,   2,   0,   0,   0,   0
	.byte	 55, 216,  85,   3,   0,   0,   0,   0, 172, 164,  97,   1,   0,   0,   0,   0
	.byte	163, 166, 112,   6,   0,   0,   0,   0,  18, 218, 203,   5,   0,   0,   0,   0
	.byte	194, 216,  40,   2,   0,   0,   0,   0,  94, 207, 172,   2,   0,   0,   0,   0
	.byte	 21, 145, 226,   0,   0,   0,   0,   0, 251,  65,  34,   7,   0,   0,   0,   0
	.byte	 75, 102, 196,   1,   0,   0,   0,   0,  18, 110, 254,   0,   0,   0,   0,   0
	.byte	 16, 188,  68,   2,   0,   0,   0,   0, 120, 129,   8,   3,   0,   0,   0,   0
	.byte	199, 171, 119,   7,   0,   0,   0,   0, 219, 170, 222,   1,   0,   0,   0,   0
	.byte	  0, 240, 172,   1,   0,   0,   0,   0, 197, 176, 111,   2,   0,   0,   0,   0
	.byte	169, 190, 255,   0,   0,   0,   0,   0, 131,  26,  76,   4,   0,   0,   0,   0
	.byte	247, 216,  63,   1,   0,   0,   0,   0,  74, 227, 204,   0,   0,   0,   0,   0
	.byte	 95, 206,  72,   0,   0,   0,   0,   0,  90, 147,  37,   0,   0,   0,   0,   0
	.byte	 69, 126, 254,   7,   0,   0,   0,   0,  14, 136,  94,   6,   0,   0,   0,   0
	.byte	 96,  84, 201,   7,   0,   0,   0,   0,  59, 178,  30,   4,   0,   0,   0,   0
	.byte	161,  80, 214,   1,   0,   0,   0,   0, 195,  12, 136,   4,   0,   0,   0,   0
	.byte	144, 142,  91,   2,   0,   0,   0,   0, 179,  42, 131,   3,   0,   0,   0,   0
	.byte	243, 250,  12,   0,   0,   0,   0,   0,   1, 110, 109,   3,   0,   0,   0,   0
	.byte	234, 207,  35,   2,   0,   0,   0,   0, 106, 217, 221,   0,   0,   0,   0,   0
	.byte	 75, 199,  15,   2,   0,   0,   0,   0,  32, 230, 242,   0,   0,   0,   0,   0
	.byte	234,  16, 124,   6,   0,   0,   0,   0,   9, 149, 191,   5,   0,   0,   0,   0
	.byte	 56, 160, 147,   6,   0,   0,   0,   0,  92, 222, 126,   3,   0,   0,   0,   0
	.byte	 54,  52, 177,   2,   0,   0,   0,   0, 143, 240, 112,   1,   0,   0,   0,   0
	.byte	247, 250, 119,   4,   0,   0,   0,   0, 181, 105, 105,   6,   0,   0,   0,   0
	.byte	213,  58,  87,   5,   0,   0,   0,   0, 113, 182,  14,   4,   0,   0,   0,   0
	.byte	 12,  66,  71,   7,   0,   0,   0,   0,  90, 191, 149,   5,   0,   0,   0,   0
	.byte	139, 150, 229,   3,   0,   0,   0,   0, 100, 101, 122,   2,   0,   0,   0,   0
	.byte	107, 102, 239,   0,   0,   0,   0,   0, 218,  31, 225,   1,   0,   0,   0,   0
	.byte	144, 134, 205,   0,   0,   0,   0,   0, 189,  83,  27,   0,   0,   0,   0,   0
	.byte	172, 113, 186,   3,   0,   0,   0,   0, 246, 112, 189,   6,   0,   0,   0,   0
	.byte	115,  23,  15,   4,   0,   0,   0,   0, 186, 113,  72,   1,   0,   0,   0,   0
	.byte	141,  51, 252,   6,   0,   0,   0,   0,  84,  88,  12,   3,   0,   0,   0,   0
	.byte	227,  56,  24,   5,   0,   0,   0,   0, 114, 248, 123,   4,   0,   0,   0,   0
	.byte	202, 167,  78,   7,   0,   0,   0,   0, 248,   1,  22,   2,   0,   0,   0,   0
	.byte	 21, 245,  76,   2,   0,   0,   0,   0,  37, 238,  40,   6,   0,   0,   0,   0
	.byte	102, 188,  68,   5,   0,   0,   0,   0,  39,  17,  45,   1,   0,   0,   0,   0
	.byte	 59, 137, 201,   1,   0,   0,   0,   0, 244, 146,  61,   0,   0,   0,   0,   0
	.byte	253, 109, 131,   1,   0,   0,   0,   0, 195,  68, 202,   7,   0,   0,   0,   0
	.byte	170,   5, 138,   1,   0,   0,   0,   0,  71, 193,  53,   7,   0,   0,   0,   0
	.byte	101, 209, 150,   0,   0,   0,   0,   0, 107,  41, 228,   3,   0,   0,   0,   0
	.byte	192,  73, 191,   1,   0,   0,   0,   0,  97, 163,  55,   4,   0,   0,   0,   0
	.byte	148, 193, 129,   5,   0,   0,   0,   0,  56,  57, 114,   4,   0,   0,   0,   0
	.byte	127,  30, 178,   0,   0,   0,   0,   0, 240, 207, 122,   1,   0,   0,   0,   0
	.byte	196,  96, 168,   0,   0,   0,   0,   0,  22, 242, 167,   1,   0,   0,   0,   0
	.byte	164,  56, 250,   0,   0,   0,   0,   0,  48, 157,  90,   0,   0,   0,   0,   0
	.byte	147, 213, 103,   3,   0,   0,   0,   0, 108,  87, 140,   0,   0,   0,   0,   0
	.byte	153,  70,   1,   2,   0,   0,   0,   0,  56, 242,  82,   1,   0,   0,   0,   0
	.byte	183,  53,  56,   7,   0,   0,   0,   0, 117, 175, 108,   1,   0,   0,   0,   0
	.byte	180, 188, 243,   4,   0,   0,   0,   0,  75, 206, 146,   7,   0,   0,   0,   0
	.byte	100,  20,  47,   7,   0,   0,   0,   0, 168, 210, 120,   0,   0,   0,   0,   0
	.byte	 16, 198,  26,   4,   0,   0,   0,   0,  10,   7,  60,   2,   0,   0,   0,   0
	.byte	122, 126, 175,   3,   0,   0,   0,   0, 217,   7, 104,   6,   0,   0,   0,   0
	.byte	 64,  66, 255,   4,   0,   0,   0,   0,  72, 154, 171,   6,   0,   0,   0,   0
	.byte	240, 209, 128,   3,   0,   0,   0,   0, 138, 186,  14,   0,   0,   0,   0,   0
	.byte	 12, 233, 208,   2,   0,   0,   0,   0,  86, 213,  13,   3,   0,   0,   0,   0
	.byte	111, 151,  90,   4,   0,   0,   0,   0, 142,  25,   2,   6,   0,   0,   0,   0
	.byte	229,   8, 252,   3,   0,   0,   0,   0, 156,  27, 127,   4,   0,   0,   0,   0
	.byte	  7, 186,   2,   0,   0,   0,   0,   0,  31, 155,  73,   5,   0,   0,   0,   0
	.byte	234,   1,  44,   0,   0,   0,   0,   0, 172,  41, 254,   6,   0,   0,   0,   0
	.byte	 36, 168,  32,   1,   0,   0,   0,   0, 116, 237,  34,   1,   0,   0,   0,   0
	.byte	127, 233, 157,   1,   0,   0,   0,   0, 165, 165,  59,   1,   0,   0,   0,   0
	.byte	 66, 139, 221,   6,   0,   0,   0,   0, 128,  37, 135,   4,   0,   0,   0,   0
	.byte	 82,  54, 123,   6,   0,   0,   0,   0, 125,  54, 133,   3,   0,   0,   0,   0
	.byte	158,  46, 189,   0,   0,   0,   0,   0, 196,  26, 249,   2,   0,   0,   0,   0
	.byte	 98, 183, 162,   1,   0,   0,   0,   0, 245, 110, 103,   1,   0,   0,   0,   0
	.byte	123, 227, 185,   5,   0,   0,   0,   0, 132, 135, 170,   3,   0,   0,   0,   0
	.byte	112, 171, 241,   4,   0,   0,   0,   0, 152, 242, 131,   4,   0,   0,   0,   0
	.byte	197, 147, 255,   2,   0,   0,   0,   0, 209, 182, 148,   0,   0,   0,   0,   0
	.byte	 78,  24, 166,   2,   0,   0,   0,   0,  18, 131,   4,   5,   0,   0,   0,   0
	.byte	173, 116, 113,   1,   0,   0,   0,   0,   2, 214, 228,   6,   0,   0,   0,   0
	.byte	 45,  40, 243,   2,   0,   0,   0,   0,  45, 196,  57,   3,   0,   0,   0,   0
	.byte	 54, 163, 114,   0,   0,   0,   0,   0, 156, 166, 211,   6,   0,   0,   0,   0
	.byte	 70, 143, 242,   5,   0,   0,   0,   0, 165, 222, 119,   0,   0,   0,   0,   0
	.byte	 56, 233, 146,   7,   0,   0,   0,   0,  41,  82,  16,   3,   0,   0,   0,   0
	.byte	  1, 223, 216,   4,   0,   0,   0,   0, 202,  45, 148,   0,   0,   0,   0,   0
	.byte	  1, 236,   3,   0,   0,   0,   0,   0,  52, 172, 161,   0,   0,   0,   0,   0
	.byte	232, 133, 164,   0,   0,   0,   0,   0,   1, 126, 150,   1,   0,   0,   0,   0
	.byte	 14, 149, 177,   6,   0,   0,   0,   0,  31,  50,  72,   0,   0,   0,   0,   0
	.byte	234, 118,  91,   3,   0,   0,   0,   0, 241, 189, 136,   6,   0,   0,   0,   0
	.byte	108, 203,  69,   0,   0,   0,   0,   0, 205,  85,  13,   5,   0,   0,   0,   0
	.byte	201, 226,  24,   1,   0,   0,   0,   0, 171, 209, 223,   6,   0,   0,   0,   0
	.byte	120, 250, 247,   6,   0,   0,   0,   0,  37, 186,  80,   4,   0,   0,   0,   0
	.byte	 16,  69,  47,   2,   0,   0,   0,   0,  89,  86, 145,   4,   0,   0,   0,   0
	.byte	199,  87,  99,   6,   0,   0,   0,   0,  33,  54,   1,   4,   0,   0,   0,   0
	.byte	105, 181, 110,   2,   0,   0,   0,   0, 206,  98, 102,   3,   0,   0,   0,   0
	.byte	104, 253,  80,   1,   0,   0,   0,   0,   6, 228,   7,   0,   0,   0,   0,   0
	.byte	255,  36, 187,   4,   0,   0,   0,   0,  47,  14, 238,   2,   0,   0,   0,   0
	.byte	 98, 173, 237,   0,   0,   0,   0,   0,  69, 104, 249,   7,   0,   0,   0,   0
	.byte	 58, 140, 193,   3,   0,   0,   0,   0,  39, 137, 217,   5,   0,   0,   0,   0
	.byte	212,  89, 230,   7,   0,   0,   0,   0, 249,  86, 122,   3,   0,   0,   0,   0
	.byte	121, 164,  86,   2,   0,   0,   0,   0,  95,  55,   7,   0,   0,   0,   0,   0
	.byte	204, 172, 236,   0,   0,   0,   0,   0, 123, 146, 203,   1,   0,   0,   0,   0
	.byte	238,  93, 240,   1,   0,   0,   0,   0, 183, 250,  87,   1,   0,   0,   0,   0
	.byte	232,  50,  13,   1,   0,   0,   0,   0, 255,  53, 198,   5,   0,   0,   0,   0
	.byte	 97, 219, 194,   6,   0,   0,   0,   0, 251, 234, 213,   7,   0,   0,   0,   0
	.byte	 54,  64, 107,   7,   0,   0,   0,   0,  36,  42, 225,   3,   0,   0,   0,   0
	.byte	176, 100,  44,   0,   0,   0,   0,   0,  15,  30,  58,   3,   0,   0,   0,   0
	.byte	199,  22,  72,   3,   0,   0,   0,   0,   9,  73,  13,   1,   0,   0,   0,   0
	.byte	235, 118, 157,   7,   0,   0,   0,   0,  11, 112, 237,   0,   0,   0,   0,   0
	.byte	 89,  97,   5,   6,   0,   0,   0,   0, 160, 133, 216,   0,   0,   0,   0,   0
	.byte	 45,  48,  37,   5,   0,   0,   0,   0,  53, 176, 242,   6,   0,   0,   0,   0
	.byte	  3, 136, 230,   3,   0,   0,   0,   0, 148,   8, 180,   3,   0,   0,   0,   0
	.byte	 82,  86,  60,   4,   0,   0,   0,   0, 137,  26, 111,   2,   0,   0,   0,   0
	.byte	189, 107,  24,   5,   0,   0,   0,   0, 182,  98,  62,   1,   0,   0,   0,   0
	.byte	 56, 127, 155,   7,   0,   0,   0,   0, 224, 150, 172,   1,   0,   0,   0,   0
	.byte	 15,  54,  98,   5,   0,   0,   0,   0,  35, 157, 184,   7,   0,   0,   0,   0
	.byte	 43, 111, 205,   1,   0,   0,   0,   0, 132,   2,  73,   6,   0,   0,   0,   0
	.byte	177,  96, 248,   0,   0,   0,   0,   0, 196, 208, 195,   1,   0,   0,   0,   0
	.byte	252, 152,  41,   1,   0,   0,   0,   0, 234, 199,  18,   1,   0,   0,   0,   0
	.byte	  5, 229, 103,   4,   0,   0,   0,   0, 182,  34,  65,   5,   0,   0,   0,   0
	.byte	 32, 245, 220,   0,   0,   0,   0,   0, 134, 228,  20,   1,   0,   0,   0,   0
	.byte	135,  42,  58,   1,   0,   0,   0,   0,   8,  56, 203,   7,   0,   0,   0,   0
	.byte	123,  86,  39,   0,   0,   0,   0,   0, 152,  44, 218,   5,   0,   0,   0,   0
	.byte	244,  26, 134,   7,   0,   0,   0,   0, 163, 118, 228,   4,   0,   0,   0,   0
	.byte	 94, 114, 178,   1,   0,   0,   0,   0, 202,  65,  72,   7,   0,   0,   0,   0
	.byte	131,  46,  15,   5,   0,   0,   0,   0,  38, 140, 112,   0,   0,   0,   0,   0
	.byte	  6,   6, 147,   5,   0,   0,   0,   0, 251, 185, 199,   1,   0,   0,   0,   0
	.byte	191, 252,  39,   7,   0,   0,   0,   0, 181, 184,  51,   2,   0,   0,   0,   0
	.byte	125,  62, 164,   5,   0,   0,   0,   0,  49, 113, 108,   3,   0,   0,   0,   0
	.byte	194, 206,   5,   0,   0,   0,   0,   0, 206, 164, 175,   5,   0,   0,   0,   0
	.byte	117, 209, 165,   7,   0,   0,   0,   0,   3, 218, 141,   4,   0,   0,   0,   0
	.byte	232, 255,  41,   2,   0,   0,   0,   0,  27, 208, 106,   7,   0,   0,   0,   0
	.byte	177,  37, 199,   4,   0,   0,   0,   0,  35, 156,  25,   6,   0,   0,   0,   0
	.byte	 95,  98, 123,   1,   0,   0,   0,   0, 172, 118,  81,   0,   0,   0,   0,   0
	.byte	231,  78, 152,   0,   0,   0,   0,   0,  90, 115,  68,   1,   0,   0,   0,   0
	.byte	239, 146,  88,   0,   0,   0,   0,   0, 242, 104, 109,   2,   0,   0,   0,   0
	.byte	 24,  19, 188,   3,   0,   0,   0,   0, 118,  23, 144,   6,   0,   0,   0,   0
	.byte	 50, 179, 186,   3,   0,   0,   0,   0,   0, 220,  27,   5,   0,   0,   0,   0
	.byte	227, 210, 239,   6,   0,   0,   0,   0, 210,  46, 167,   6,   0,   0,   0,   0
	.byte	154, 251,  53,   5,   0,   0,   0,   0, 181, 229, 186,   0,   0,   0,   0,   0
	.byte	250,  70, 139,   5,   0,   0,   0,   0, 220, 241,  97,   0,   0,   0,   0,   0
	.byte	205, 231, 117,   1,   0,   0,   0,   0,  23,  29, 252,   6,   0,   0,   0,   0
	.byte	 60,  14,  87,   4,   0,   0,   0,   0,  78,  64, 240,   7,   0,   0,   0,   0
	.byte	148,   2, 216,   4,   0,   0,   0,   0, 250,  81, 212,   0,   0,   0,   0,   0
	.byte	221,  85, 217,   2,   0,   0,   0,   0, 126, 248, 113,   0,   0,   0,   0,   0
	.byte	 48, 212, 232,   1,   0,   0,   0,   0, 201, 196,  27,   1,   0,   0,   0,   0
	.byte	198,  34, 251,   3,   0,   0,   0,   0, 154, 251,  26,   3,   0,   0,   0,   0
	.byte	130,   2, 247,   7,   0,   0,   0,   0, 105, 243, 195,   7,   0,   0,   0,   0
	.byte	152, 232, 206,   7,   0,   0,   0,   0,   9,  41,  78,   7,   0,   0,   0,   0
	.byte	185, 173, 107,   0,   0,   0,   0,   0,  62,  85, 234,   0,   0,   0,   0,   0
	.byte	194,  84, 143,   1,   0,   0,   0,   0,  11, 205,   4,   1,   0,   0,   0,   0
	.byte	167, 148, 184,   4,   0,   0,   0,   0, 221, 232, 120,   7,   0,   0,   0,   0
	.byte	162, 193, 124,   4,   0,   0,   0,   0, 133, 178,  18,   6,   0,   0,   0,   0
	.byte	 85, 148, 123,   5,   0,   0,   0,   0, 107,  43,  65,   0,   0,   0,   0,   0
	.byte	176, 235,  77,   5,   0,   0,   0,   0, 136, 139, 161,   4,   0,   0,   0,   0
	.byte	152, 246, 196,   2,   0,   0,   0,   0, 172, 120,   2,   6,   0,   0,   0,   0
	.byte	 88,  74, 119,   1,   0,   0,   0,   0, 194, 209, 193,   0,   0,   0,   0,   0
	.byte	244,  20,  45,   1,   0,   0,   0,   0,  38, 171, 165,   6,   0,   0,   0,   0
	.byte	250,  74,   3,   4,   0,   0,   0,   0, 230, 227, 127,   1,   0,   0,   0,   0
	.byte	204, 130, 211,   3,   0,   0,   0,   0,  69, 252,  40,   4,   0,   0,   0,   0
	.byte	156,  72, 133,   1,   0,   0,   0,   0, 230, 249,  86,   4,   0,   0,   0,   0
	.byte	 76, 178, 149,   5,   0,   0,   0,   0,  13, 154,  70,   7,   0,   0,   0,   0
	.byte	127, 206,  13,   3,   0,   0,   0,   0,  19, 251, 252,   4,   0,   0,   0,   0
	.byte	166,  69, 191,   5,   0,   0,   0,   0,  86,  64,  14,   4,   0,   0,   0,   0
	.byte	146,   1, 136,   5,   0,   0,   0,   0,  19, 198,  15,   2,   0,   0,   0,   0
	.byte	 46, 212,  59,   1,   0,   0,   0,   0,  14, 154, 119,   1,   0,   0,   0,   0
	.byte	255, 238,  15,   0,   0,   0,   0,   0,  48,  61, 220,   0,   0,   0,   0,   0
	.byte	 98, 224, 178,   3,   0,   0,   0,   0,  35,  37, 162,   6,   0,   0,   0,   0
	.byte	215, 141, 176,   2,   0,   0,   0,   0, 234, 111,  87,   6,   0,   0,   0,   0
	.byte	 50,  99,  36,   6,   0,   0,   0,   0,  31, 124, 151,   3,   0,   0,   0,   0
	.byte	127, 146,  32,   6,   0,   0,   0,   0, 100, 106,  89,   3,   0,   0,   0,   0
	.byte	118,  17, 168,   4,   0,   0,   0,   0,  30,  55, 149,   3,   0,   0,   0,   0
	.byte	 64, 228, 143,   0,   0,   0,   0,   0,  32, 158,  17,   4,   0,   0,   0,   0
	.byte	 88,  60, 236,   3,   0,   0,   0,   0,  67,   3,  26,   4,   0,   0,   0,   0
	.byte	218, 147, 191,   2,   0,   0,   0,   0,  61, 203,  57,   4,   0,   0,   0,   0
	.byte	197, 168,  25,   7,   0,   0,   0,   0,  63, 184,  38,   5,   0,   0,   0,   0
	.byte	168,   5, 252,   4,   0,   0,   0,   0, 255,  35,  88,   1,   0,   0,   0,   0
	.byte	 69, 214,  29,   6,   0,   0,   0,   0, 147,  61, 219,   5,   0,   0,   0,   0
	.byte	167, 229, 191,   1,   0,   0,   0,   0,  16,  25,  33,   6,   0,   0,   0,   0
	.byte	226,  66, 169,   5,   0,   0,   0,   0, 153, 239, 231,   6,   0,   0,   0,   0
	.byte	244, 201, 221,   4,   0,   0,   0,   0,  88,  15,  87,   6,   0,   0,   0,   0
	.byte	151, 176, 165,   1,   0,   0,   0,   0, 130,  40, 118,   1,   0,   0,   0,   0
	.byte	184,  75,  79,   1,   0,   0,   0,   0, 153, 185,  86,   1,   0,   0,   0,   0
	.byte	119, 134,  65,   7,   0,   0,   0,   0, 231, 200,  99,   1,   0,   0,   0,   0
	.byte	 61,  89,   0,   0,   0,   0,   0,   0, 105, 122, 208,   2,   0,   0,   0,   0
	.byte	 69, 197, 182,   4,   0,   0,   0,   0, 210, 151, 149,   2,   0,   0,   0,   0
	.byte	249,  67, 228,   2,   0,   0,   0,   0,  43,  31, 241,   3,   0,   0,   0,   0
	.byte	213, 166, 112,   1,   0,   0,   0,   0, 101,  12,  39,   6,   0,   0,   0,   0
	.byte	228, 178, 247,   1,   0,   0,   0,   0,  35,  30,  15,   6,   0,   0,   0,   0
	.byte	171, 158, 163,   6,   0,   0,   0,   0, 140, 139, 208,   2,   0,   0,   0,   0
	.byte	 41,  65,   7,   7,   0,   0,   0,   0, 147, 113,  72,   6,   0,   0,   0,   0
	.byte	 61,  65, 126,   5,   0,   0,   0,   0, 235,   5, 252,   6,   0,   0,   0,   0
	.byte	 98, 196, 138,   5,   0,   0,   0,   0, 240, 235, 166,   1,   0,   0,   0,   0
	.byte	  7,  16,  78,   0,   0,   0,   0,   0, 116,  44, 126,   4,   0,   0,   0,   0
	.byte	 65, 106,  51,   2,   0,   0,   0,   0,  99, 100, 185,   7,   0,   0,   0,   0
	.byte	124, 108, 206,   0,   0,   0,   0,   0, 130, 141, 193,   6,   0,   0,   0,   0
	.byte	168,  13, 109,   3,   0,   0,   0,   0, 178,  96,  81,   4,   0,   0,   0,   0
	.byte	 17, 191,  42,   1,   0,   0,   0,   0,  66,  11, 117,   1,   0,   0,   0,   0
	.byte	128,  78,  84,   0,   0,   0,   0,   0, 154, 158, 206,   1,   0,   0,   0,   0
	.byte	 47, 142, 166,   4,   0,   0,   0,   0,  21,  66,  20,   5,   0,   0,   0,   0
	.byte	 33, 121, 161,   1,   0,   0,   0,   0, 193, 113,  94,   1,   0,   0,   0,   0
	.byte	 91, 130,  10,   0,   0,   0,   0,   0,  27, 180,   3,   2,   0,   0,   0,   0
	.byte	 59,   1, 163,   4,   0,   0,   0,   0,  10, 101, 222,   3,   0,   0,   0,   0
	.byte	 25, 149,  40,   3,   0,   0,   0,   0,  89,  65, 173,   1,   0,   0,   0,   0
	.byte	 16,  15, 112,   0,   0,   0,   0,   0,  17, 131,  18,   4,   0,   0,   0,   0
	.byte	135, 191,  53,   0,   0,   0,   0,   0, 174,  36,  15,   0,   0,   0,   0,   0
	.byte	193,  86,  72,   6,   0,   0,   0,   0,  20, 206, 238,   5,   0,   0,   0,   0
	.byte	133,  87, 238,   7,   0,   0,   0,   0, 233, 242, 113,   3,   0,   0,   0,   0
	.byte	109, 166, 241,   6,   0,   0,   0,   0, 231, 254,  85,   4,   0,   0,   0,   0
	.byte	  0,  51, 253,   0,   0,   0,   0,   0, 175,  16,  19,   7,   0,   0,   0,   0
	.byte	110, 152,  11,   6,   0,   0,   0,   0,  51,  85, 207,   5,   0,   0,   0,   0
	.byte	252, 208, 184,   1,   0,   0,   0,   0,  18,  80,  98,   5,   0,   0,   0,   0
	.byte	180, 191,  41,   3,   0,   0,   0,   0, 199, 223, 167,   3,   0,   0,   0,   0
	.byte	 88, 209, 149,   1,   0,   0,   0,   0,  35, 159,  30,   1,   0,   0,   0,   0
	.byte	 12, 148, 168,   0,   0,   0,   0,   0, 243, 251,  67,   1,   0,   0,   0,   0
	.byte	  4, 113,  94,   5,   0,   0,   0,   0,  21,  29, 177,   1,   0,   0,   0,   0
	.byte	143, 226, 187,   7,   0,   0,   0,   0,  38, 116, 201,   6,   0,   0,   0,   0
	.byte	171, 213, 210,   6,   0,   0,   0,   0, 221, 216, 225,   2,   0,   0,   0,   0
	.byte	245, 186, 157,   6,   0,   0,   0,   0,  22,  38, 160,   0,   0,   0,   0,   0
	.byte	184, 209, 182,   1,   0,   0,   0,   0, 149,   7, 222,   6,   0,   0,   0,   0
	.byte	118, 171, 193,   1,   0,   0,   0,   0, 195, 116, 109,   4,   0,   0,   0,   0
	.byte	116,  48,  39,   1,   0,   0,   0,   0,  38, 231, 220,   7,   0,   0,   0,   0
	.byte	 64, 199, 186,   2,   0,   0,   0,   0, 167, 143, 144,   7,   0,   0,   0,   0
	.byte	117,  86,  57,   0,   0,   0,   0,   0,  67,  20,   0,   2,   0,   0,   0,   0
	.byte	 56,  58,   8,   6,   0,   0,   0,   0, 246, 246,   5,   4,   0,   0,   0,   0
	.byte	 21, 147,  76,   1,   0,   0,   0,   0,   2,  89,  48,   3,   0,   0,   0,   0
	.byte	128, 105, 242,   5,   0,   0,   0,   0, 181, 191,  41,   5,   0,   0,   0,   0
	.byte	136,   6, 138,   4,   0,   0,   0,   0,  27,  87, 218,   7,   0,   0,   0,   0
	.byte	193,   3, 209,   7,   0,   0,   0,   0, 146, 187,  43,   7,   0,   0,   0,   0
	.byte	108, 105, 148,   1,   0,   0,   0,   0,  44, 222,  13,   1,   0,   0,   0,   0
	.byte	 50,  30, 190,   1,   0,   0,   0,   0,  30,  93, 215,   0,   0,   0,   0,   0
	.byte	100,  58, 241,   2,   0,   0,   0,   0,  98, 110, 123,   1,   0,   0,   0,   0
	.byte	 16,   2,  67,   3,   0,   0,   0,   0,  43, 165,  91,   3,   0,   0,   0,   0
	.byte	 37, 167,  49,   6,   0,   0,   0,   0,  98,  56,  35,   4,   0,   0,   0,   0
	.byte	 43, 232, 228,   2,   0,   0,   0,   0,  52,  13, 202,   7,   0,   0,   0,   0
	.byte	 74,  36,  79,   3,   0,   0,   0,   0,  29, 150, 189,   4,   0,   0,   0,   0
	.byte	 40, 186,  21,   2,   0,   0,   0,   0, 171, 213,  15,   3,   0,   0,   0,   0
	.byte	 83, 250,  92,   6,   0,   0,   0,   0, 133, 118, 227,   3,   0,   0,   0,   0
	.byte	204, 138, 114,   4,   0,   0,   0,   0, 150, 224, 122,   3,   0,   0,   0,   0
	.byte	105, 230,  49,   5,   0,   0,   0,   0, 244,  36,  81,   1,   0,   0,   0,   0
	.byte	 20,  25, 190,   0,   0,   0,   0,   0, 184,  14, 142,   3,   0,   0,   0,   0
	.byte	186, 232, 214,   3,   0,   0,   0,   0,  56,  88,  33,   7,   0,   0,   0,   0
	.byte	121, 205,  87,   7,   0,   0,   0,   0,  98, 190,  13,   4,   0,   0,   0,   0
	.byte	115, 112,  20,   7,   0,   0,   0,   0,  11,  23,  91,   1,   0,   0,   0,   0
	.byte	 46, 248, 176,   6,   0,   0,   0,   0, 232, 226, 178,   0,   0,   0,   0,   0
	.byte	181, 147, 243,   0,   0,   0,   0,   0, 211,   0, 205,   0,   0,   0,   0,   0
	.byte	130, 157, 242,   0,   0,   0,   0,   0, 252, 190,  46,   0,   0,   0,   0,   0
	.byte	219, 135, 227,   5,   0,   0,   0,   0, 154,  93,  61,   0,   0,   0,   0,   0
	.byte	 73, 132, 187,   6,   0,   0,   0,   0,  46,  11, 242,   5,   0,   0,   0,   0
	.byte	 58, 207, 226,   5,   0,   0,   0,   0, 100, 163, 151,   0,   0,   0,   0,   0
	.byte	167, 157, 128,   5,   0,   0,   0,   0,  62,  79, 108,   1,   0,   0,   0,   0
	.byte	214,  47, 230,   5,   0,   0,   0,   0,  38, 250, 138,   3,   0,   0,   0,   0
	.byte	248, 213,  25,   1,   0,   0,   0,   0, 183,  64, 153,   5,   0,   0,   0,   0
	.byte	163, 115,  77,   7,   0,   0,   0,   0,  59,  93, 130,   2,   0,   0,   0,   0
	.byte	223,  33, 186,   5,   0,   0,   0,   0, 208, 186,  95,   4,   0,   0,   0,   0
	.byte	 26, 151, 202,   2,   0,   0,   0,   0, 170,  72, 144,   7,   0,   0,   0,   0
	.byte	 87, 134, 131,   4,   0,   0,   0,   0, 199,  12, 236,   4,   0,   0,   0,   0
	.byte	253, 163, 238,   5,   0,   0,   0,   0, 190, 106,  99,   3,   0,   0,   0,   0
	.byte	139,  20, 208,   6,   0,   0,   0,   0, 140, 186, 182,   0,   0,   0,   0,   0
	.byte	244,  97,  62,   7,   0,   0,   0,   0, 227, 122, 234,   1,   0,   0,   0,   0
	.byte	205, 106, 192,   1,   0,   0,   0,   0, 175,  62, 172,   4,   0,   0,   0,   0
	.byte	190,  91,  56,   1,   0,   0,   0,   0, 243, 255, 173,   1,   0,   0,   0,   0
	.byte	 16, 207, 219,   1,   0,   0,   0,   0,  14, 152,   3,   1,   0,   0,   0,   0
	.byte	156,  69,  95,   2,   0,   0,   0,   0,  33,  94, 209,   4,   0,   0,   0,   0
	.byte	173, 182, 125,   0,   0,   0,   0,   0,  60, 204,   1,   5,   0,   0,   0,   0
	.byte	120,  18, 251,   1,   0,   0,   0,   0,  72, 162, 148,   4,   0,   0,   0,   0
	.byte	 77, 126,  80,   4,   0,   0,   0,   0,  19, 230, 238,   2,   0,   0,   0,   0
	.byte	 51,  42,  27,   4,   0,   0,   0,   0,  42,  41,  86,   3,   0,   0,   0,   0
	.byte	155, 133,  54,   2,   0,   0,   0,   0, 161, 158,   1,   1,   0,   0,   0,   0
	.byte	 51, 133, 144,   2,   0,   0,   0,   0, 158, 144, 204,   2,   0,   0,   0,   0
	.byte	179,  94, 166,   7,   0,   0,   0,   0,   7,  68, 155,   3,   0,   0,   0,   0
	.byte	236,   5, 155,   1,   0,   0,   0,   0, 152,  37,  89,   7,   0,   0,   0,   0
	.byte	123, 114, 224,   4,   0,   0,   0,   0, 168, 214, 215,   7,   0,   0,   0,   0
	.byte	166, 202,  47,   0,   0,   0,   0,   0, 248, 192, 144,   0,   0,   0,   0,   0
	.byte	237, 163,   3,   0,   0,   0,   0,   0, 214, 184,   7,   2,   0,   0,   0,   0
	.byte	147,  19,  13,   5,   0,   0,   0,   0,  95, 225, 126,   2,   0,   0,   0,   0
	.byte	 65,  79, 248,   4,   0,   0,   0,   0,  94,   2, 179,   0,   0,   0,   0,   0
	.byte	  8,  35,  27,   1,   0,   0,   0,   0,  92,  74, 111,   0,   0,   0,   0,   0
	.byte	 45, 180, 140,   0,   0,   0,   0,   0,  28, 176, 154,   0,   0,   0,   0,   0
	.byte	164,  15,  10,   4,   0,   0,   0,   0, 150, 133, 230,   2,   0,   0,   0,   0
	.byte	 69, 107, 176,   7,   0,   0,   0,   0,  66, 195, 103,   2,   0,   0,   0,   0
	.byte	  0, 165,  31,   0,   0,   0,   0,   0, 237, 140, 226,   6,   0,   0,   0,   0
	.byte	  0, 138, 169,   1,   0,   0,   0,   0, 191, 129,  75,   4,   0,   0,   0,   0
	.byte	229,  33, 243,   1,   0,   0,   0,   0,  42,  24, 129,   2,   0,   0,   0,   0
	.byte	 93, 224,  74,   3,   0,   0,   0,   0, 203, 110, 237,   0,   0,   0,   0,   0
	.byte	243, 252, 208,   0,   0,   0,   0,   0, 171,  63, 223,   0,   0,   0,   0,   0
	.byte	236, 130, 203,   5,   0,   0,   0,   0, 231,  19, 152,   6,   0,   0,   0,   0
	.byte	149, 168, 100,   6,   0,   0,   0,   0, 140,   9, 122,   1,   0,   0,   0,   0
	.byte	 86,  45, 200,   7,   0,   0,   0,   0, 208,  34,  10,   6,   0,   0,   0,   0
	.byte	236,  30, 239,   6,   0,   0,   0,   0, 156,  68,  66,   4,   0,   0,   0,   0
	.byte	247, 182,  35,   7,   0,   0,   0,   0,  16, 202, 197,   4,   0,   0,   0,   0
	.byte	214, 237, 128,   6,   0,   0,   0,   0,   6,   2, 191,   7,   0,   0,   0,   0
	.byte	229, 179, 199,   4,   0,   0,   0,   0,  79,  44, 127,   7,   0,   0,   0,   0
	.byte	152, 103,  55,   1,   0,   0,   0,   0,  83, 120, 100,   1,   0,   0,   0,   0
	.byte	102, 150,  15,   0,   0,   0,   0,   0, 153, 145, 143,   0,   0,   0,   0,   0
	.byte	183, 196,  62,   3,   0,   0,   0,   0,  88, 204, 224,   6,   0,   0,   0,   0
	.byte	 26, 218,   6,   4,   0,   0,   0,   0, 108,  73,  38,   1,   0,   0,   0,   0
	.byte	  0,  36, 205,   5,   0,   0,   0,   0, 241, 244, 221,   7,   0,   0,   0,   0
	.byte	 62, 190,  31,   6,   0,   0,   0,   0,  50, 192,  48,   0,   0,   0,   0,   0
	.byte	 15, 186, 190,   7,   0,   0,   0,   0,  39, 128, 207,   2,   0,   0,   0,   0
	.byte	  9,  65,  98,   2,   0,   0,   0,   0,  26,  36,  88,   2,   0,   0,   0,   0
	.byte	121,  13,  50,   5,   0,   0,   0,   0, 140, 177, 195,   5,   0,   0,   0,   0
	.byte	 18,  54,  41,   4,   0,   0,   0,   0, 183,  45, 191,   0,   0,   0,   0,   0
	.byte	118, 115, 139,   1,   0,   0,   0,   0, 120, 177, 197,   3,   0,   0,   0,   0
	.byte	173,   4, 219,   7,   0,   0,   0,   0, 247,  46, 204,   3,   0,   0,   0,   0
	.byte	207,   2, 239,   0,   0,   0,   0,   0, 139, 208, 159,   1,   0,   0,   0,   0
	.byte	 10,  15,  88,   7,   0,   0,   0,   0, 133, 232,  23,   7,   0,   0,   0,   0
	.byte	109, 227, 109,   5,   0,   0,   0,   0, 240, 183, 163,   4,   0,   0,   0,   0
	.byte	221, 208,  85,   4,   0,   0,   0,   0,  99, 251,  87,   6,   0,   0,   0,   0
	.byte	147,  74,  87,   1,   0,   0,   0,   0,  43, 180, 203,   0,   0,   0,   0,   0
	.byte	 79,  21, 119,   1,   0,   0,   0,   0,   1, 114, 167,   0,   0,   0,   0,   0
	.byte	 79, 191,  11,   1,   0,   0,   0,   0,  99,  48, 117,   0,   0,   0,   0,   0
	.byte	 20, 157, 156,   1,   0,   0,   0,   0, 248,  28, 141,   7,   0,   0,   0,   0
	.byte	 90, 145, 213,   2,   0,   0,   0,   0, 154,  52,  50,   7,   0,   0,   0,   0
	.byte	153,  70, 182,   7,   0,   0,   0,   0,  26, 226, 226,   5,   0,   0,   0,   0
	.byte	192, 177, 194,   3,   0,   0,   0,   0, 159, 100, 192,   5,   0,   0,   0,   0
	.byte	176,  45,  99,   1,   0,   0,   0,   0, 226,  39,   8,   2,   0,   0,   0,   0
	.byte	202, 105, 184,   4,   0,   0,   0,   0,  70, 228,  27,   5,   0,   0,   0,   0
	.byte	230, 121, 221,   0,   0,   0,   0,   0,  53, 156,  32,   4,   0,   0,   0,   0
	.byte	 77,  79,  56,   5,   0,   0,   0,   0, 122,  46, 235,   1,   0,   0,   0,   0
	.byte	 17,  38,  86,   5,   0,   0,   0,   0, 108, 208,  32,   5,   0,   0,   0,   0
	.byte	118, 193,  38,   7,   0,   0,   0,   0,  58, 127,  67,   7,   0,   0,   0,   0
	.byte	228, 104,  34,   2,   0,   0,   0,   0, 117, 222, 196,   6,   0,   0,   0,   0
	.byte	163,  42,  28,   0,   0,   0,   0,   0, 253,  55,  78,   5,   0,   0,   0,   0
	.byte	 51, 124, 239,   6,   0,   0,   0,   0, 142, 174,   8,   4,   0,   0,   0,   0
	.byte	 66,  45,   8,   0,   0,   0,   0,   0, 165, 146, 145,   0,   0,   0,   0,   0
	.byte	 23, 130,  33,   0,   0,   0,   0,   0, 121,  35, 246,   1,   0,   0,   0,   0
G$LOW_HALVES_FIRST:
	.byte	  0,   0,   0,   0,   2,   0,   0,   0,   4,   0,   0,   0,   6,   0,   0,   0
	.byte	  1,   0,   0,   0,   3,   0,   0,   0,   5,   0,   0,   0,   7,   0,   0,   0
G$LOW_HALF:
	.byte	255, 255, 255, 255,   0,   0,   0,   0, 255, 255, 255, 255,   0,   0,   0,   0
	.byte	255, 255, 255, 255,   0,   0,   0,   0, 255, 255, 255, 255,   0,   0,   0,   0
G$WRAP_HIGH:
	.byte	128, 127,   0,   0,   0,   0,   0,   0, 128, 127,   0,   0,   0,   0,   0,   0
	.byte	128, 127,   0,   0,   0,   0,   0,   0, 128, 127,   0,   0,   0,   0,   0,   0
G$WRAP_LOW:
	.byte	252,   3,   0,   0,   0,   0,   0,   0, 252,   3,   0,   0,   0,   0,   0,   0
	.byte	252,   3,   0,   0,   0,   0,   0,   0, 252,   3,   0,   0,   0,   0,   0,   0
G$TOP_MASK:
	.byte	255, 255, 255,   1,   0,   0,   0,   0, 255, 255, 255,   1,   0,   0,   0,   0
	.byte	255, 255, 255,   1,   0,   0,   0,   0, 255, 255, 255,   1,   0,   0,   0,   0
G$LIMB_MASK:
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
G$MINUS_THREE_QUARTERS:
	.byte	191,   0,   0,   0,   0,   0,   0,   0, 191,   0,   0,   0,   0,   0,   0,   0
	.byte	191,   0,   0,   0,   0,   0,   0,   0, 191,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0, 128,   6,   0,   0,   0,   0,   0,   0, 128,   6,   0,   0,   0,   0
	.byte	  0,   0, 128,   6,   0,   0,   0,   0,   0,   0, 128,   6,   0,   0,   0,   0
G$MINUS_QUARTER:
	.byte	 63,   0,   0,   0,   0,   0,   0,   0,  63,   0,   0,   0,   0,   0,   0,   0
	.byte	 63,   0,   0,   0,   0,   0,   0,   0,  63,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0, 128,   7,   0,   0,   0,   0,   0,   0, 128,   7,   0,   0,   0,   0
	.byte	  0,   0, 128,   7,   0,   0,   0,   0,   0,   0, 128,   7,   0,   0,   0,   0
G$MINUS_Q:
	.byte	255,   0,   0,   0,   0,   0,   0,   0, 255,   0,   0,   0,   0,   0,   0,   0
	.byte	255,   0,   0,   0,   0,   0,   0,   0, 255,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0
	.byte	  0,   0,   0,   6,   0,   0,   0,   0,   0,   0,   0,   6,   0,   0,   0,   0
	.byte	  0,   0,   0,   6,   0,   0,   0,   0,   0,   0,   0,   6,   0,   0,   0,   0
G$EIGHT_Q:
	.byte	  8, 248, 255,  15,   0,   0,   0,   0,   8, 248, 255,  15,   0,   0,   0,   0
	.byte	  8, 248, 255,  15,   0,   0,   0,   0,   8, 248, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
	.byte	254, 255, 255,  15,   0,   0,   0,   0, 254, 255, 255,  15,   0,   0,   0,   0
G$Q_MINUS_ONE:
	.byte	  0, 255, 255,   7,   0,   0,   0,   0,   0, 255, 255,   7,   0,   0,   0,   0
	.byte	  0, 255, 255,   7,   0,   0,   0,   0,   0, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   7,   0,   0,   0,   0, 255, 255, 255,   7,   0,   0,   0,   0
	.byte	255, 255, 255,   1,   0,   0,   0,   0, 255, 255, 255,   1,   0,   0,   0,   0
	.byte	255, 255, 255,   1,   0,   0,   0,   0, 255, 255, 255,   1,   0,   0,   0,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
