	.att_syntax
	.text
	.p2align	5
	.global	toeplitz16_add_product_256
	.global	toeplitz16_add_product_64
	.type	toeplitz16_add_product_256, %function
toeplitz16_add_product_256:
	movq	%rsp, %r10
	andq	$-8, %rsp
	lfence
	movq	$0, %rax
	vmovdqu	256(%rcx), %ymm0
	vmovdqu	384(%rcx), %ymm1
	vmovdqu	512(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, (%rsi)
	vmovdqu	%ymm3, 256(%rsi)
	vmovdqu	%ymm4, 512(%rsi)
	vmovdqu	(%rcx), %ymm3
	vmovdqu	128(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 768(%rsi)
	vmovdqu	%ymm3, 1024(%rsi)
	vmovdqu	%ymm5, 1280(%rsi)
	vmovdqu	640(%rcx), %ymm4
	vmovdqu	768(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1536(%rsi)
	vmovdqu	%ymm0, 1792(%rsi)
	vmovdqu	%ymm2, 2048(%rsi)
	vmovdqu	288(%rcx), %ymm0
	vmovdqu	416(%rcx), %ymm1
	vmovdqu	544(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 32(%rsi)
	vmovdqu	%ymm3, 288(%rsi)
	vmovdqu	%ymm4, 544(%rsi)
	vmovdqu	32(%rcx), %ymm3
	vmovdqu	160(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 800(%rsi)
	vmovdqu	%ymm3, 1056(%rsi)
	vmovdqu	%ymm5, 1312(%rsi)
	vmovdqu	672(%rcx), %ymm4
	vmovdqu	800(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1568(%rsi)
	vmovdqu	%ymm0, 1824(%rsi)
	vmovdqu	%ymm2, 2080(%rsi)
	vmovdqu	320(%rcx), %ymm0
	vmovdqu	448(%rcx), %ymm1
	vmovdqu	576(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 64(%rsi)
	vmovdqu	%ymm3, 320(%rsi)
	vmovdqu	%ymm4, 576(%rsi)
	vmovdqu	64(%rcx), %ymm3
	vmovdqu	192(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 832(%rsi)
	vmovdqu	%ymm3, 1088(%rsi)
	vmovdqu	%ymm5, 1344(%rsi)
	vmovdqu	704(%rcx), %ymm4
	vmovdqu	832(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1600(%rsi)
	vmovdqu	%ymm0, 1856(%rsi)
	vmovdqu	%ymm2, 2112(%rsi)
	vmovdqu	352(%rcx), %ymm0
	vmovdqu	480(%rcx), %ymm1
	vmovdqu	608(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 96(%rsi)
	vmovdqu	%ymm3, 352(%rsi)
	vmovdqu	%ymm4, 608(%rsi)
	vmovdqu	96(%rcx), %ymm3
	vmovdqu	224(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 864(%rsi)
	vmovdqu	%ymm3, 1120(%rsi)
	vmovdqu	%ymm5, 1376(%rsi)
	vmovdqu	736(%rcx), %ymm4
	vmovdqu	864(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1632(%rsi)
	vmovdqu	%ymm0, 1888(%rsi)
	vmovdqu	%ymm2, 2144(%rsi)
	vmovdqu	384(%rcx), %ymm0
	vmovdqu	512(%rcx), %ymm1
	vmovdqu	640(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 128(%rsi)
	vmovdqu	%ymm3, 384(%rsi)
	vmovdqu	%ymm4, 640(%rsi)
	vmovdqu	128(%rcx), %ymm3
	vmovdqu	256(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 896(%rsi)
	vmovdqu	%ymm3, 1152(%rsi)
	vmovdqu	%ymm5, 1408(%rsi)
	vmovdqu	768(%rcx), %ymm4
	vmovdqu	896(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1664(%rsi)
	vmovdqu	%ymm0, 1920(%rsi)
	vmovdqu	%ymm2, 2176(%rsi)
	vmovdqu	416(%rcx), %ymm0
	vmovdqu	544(%rcx), %ymm1
	vmovdqu	672(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 160(%rsi)
	vmovdqu	%ymm3, 416(%rsi)
	vmovdqu	%ymm4, 672(%rsi)
	vmovdqu	160(%rcx), %ymm3
	vmovdqu	288(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 928(%rsi)
	vmovdqu	%ymm3, 1184(%rsi)
	vmovdqu	%ymm5, 1440(%rsi)
	vmovdqu	800(%rcx), %ymm4
	vmovdqu	928(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1696(%rsi)
	vmovdqu	%ymm0, 1952(%rsi)
	vmovdqu	%ymm2, 2208(%rsi)
	vmovdqu	448(%rcx), %ymm0
	vmovdqu	576(%rcx), %ymm1
	vmovdqu	704(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 192(%rsi)
	vmovdqu	%ymm3, 448(%rsi)
	vmovdqu	%ymm4, 704(%rsi)
	vmovdqu	192(%rcx), %ymm3
	vmovdqu	320(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 960(%rsi)
	vmovdqu	%ymm3, 1216(%rsi)
	vmovdqu	%ymm5, 1472(%rsi)
	vmovdqu	832(%rcx), %ymm4
	vmovdqu	960(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1728(%rsi)
	vmovdqu	%ymm0, 1984(%rsi)
	vmovdqu	%ymm2, 2240(%rsi)
	vmovdqu	480(%rcx), %ymm0
	vmovdqu	608(%rcx), %ymm1
	vmovdqu	736(%rcx), %ymm2
	vpsubw	%ymm1, %ymm0, %ymm3
	vpsubw	%ymm1, %ymm2, %ymm4
	vmovdqu	%ymm1, 224(%rsi)
	vmovdqu	%ymm3, 480(%rsi)
	vmovdqu	%ymm4, 736(%rsi)
	vmovdqu	224(%rcx), %ymm3
	vmovdqu	352(%rcx), %ymm4
	vpsubw	%ymm0, %ymm3, %ymm3
	vpsubw	%ymm1, %ymm4, %ymm4
	vpsubw	%ymm2, %ymm0, %ymm5
	vpsubw	%ymm4, %ymm3, %ymm3
	vpsubw	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm4, 992(%rsi)
	vmovdqu	%ymm3, 1248(%rsi)
	vmovdqu	%ymm5, 1504(%rsi)
	vmovdqu	864(%rcx), %ymm4
	vmovdqu	992(%rcx), %ymm5
	vpsubw	%ymm0, %ymm2, %ymm0
	vpsubw	%ymm1, %ymm4, %ymm1
	vpsubw	%ymm2, %ymm5, %ymm2
	vpsubw	%ymm1, %ymm0, %ymm0
	vpsubw	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm1, 1760(%rsi)
	vmovdqu	%ymm0, 2016(%rsi)
	vmovdqu	%ymm2, 2272(%rsi)
	vmovdqu	(%r8), %ymm0
	vmovdqu	128(%r8), %ymm1
	vmovdqu	256(%r8), %ymm2
	vmovdqu	384(%r8), %ymm3
	vpaddw	%ymm2, %ymm0, %ymm4
	vpaddw	%ymm3, %ymm1, %ymm5
	vpaddw	%ymm5, %ymm4, %ymm6
	vmovdqu	%ymm6, (%rdx)
	vmovdqu	%ymm5, 128(%rdx)
	vmovdqu	%ymm4, 256(%rdx)
	vpaddw	%ymm3, %ymm2, %ymm6
	vmovdqu	%ymm6, 384(%rdx)
	vmovdqu	%ymm3, 512(%rdx)
	vmovdqu	%ymm2, 640(%rdx)
	vpaddw	%ymm1, %ymm0, %ymm6
	vmovdqu	%ymm6, 768(%rdx)
	vmovdqu	%ymm1, 896(%rdx)
	vmovdqu	%ymm0, 1024(%rdx)
	vmovdqu	32(%r8), %ymm4
	vmovdqu	160(%r8), %ymm5
	vmovdqu	288(%r8), %ymm0
	vmovdqu	416(%r8), %ymm1
	vpaddw	%ymm0, %ymm4, %ymm2
	vpaddw	%ymm1, %ymm5, %ymm3
	vpaddw	%ymm3, %ymm2, %ymm6
	vmovdqu	%ymm6, 32(%rdx)
	vmovdqu	%ymm3, 160(%rdx)
	vmovdqu	%ymm2, 288(%rdx)
	vpaddw	%ymm1, %ymm0, %ymm6
	vmovdqu	%ymm6, 416(%rdx)
	vmovdqu	%ymm1, 544(%rdx)
	vmovdqu	%ymm0, 672(%rdx)
	vpaddw	%ymm5, %ymm4, %ymm6
	vmovdqu	%ymm6, 800(%rdx)
	vmovdqu	%ymm5, 928(%rdx)
	vmovdqu	%ymm4, 1056(%rdx)
	vmovdqu	64(%r8), %ymm0
	vmovdqu	192(%r8), %ymm1
	vmovdqu	320(%r8), %ymm2
	vmovdqu	448(%r8), %ymm3
	vpaddw	%ymm2, %ymm0, %ymm4
	vpaddw	%ymm3, %ymm1, %ymm5
	vpaddw	%ymm5, %ymm4, %ymm6
	vmovdqu	%ymm6, 64(%rdx)
	vmovdqu	%ymm5, 192(%rdx)
	vmovdqu	%ymm4, 320(%rdx)
	vpaddw	%ymm3, %ymm2, %ymm6
	vmovdqu	%ymm6, 448(%rdx)
	vmovdqu	%ymm3, 576(%rdx)
	vmovdqu	%ymm2, 704(%rdx)
	vpaddw	%ymm1, %ymm0, %ymm6
	vmovdqu	%ymm6, 832(%rdx)
	vmovdqu	%ymm1, 960(%rdx)
	vmovdqu	%ymm0, 1088(%rdx)
	vmovdqu	96(%r8), %ymm0
	vmovdqu	224(%r8), %ymm1
	vmovdqu	352(%r8), %ymm2
	vmovdqu	480(%r8), %ymm3
	vpaddw	%ymm2, %ymm0, %ymm4
	vpaddw	%ymm3, %ymm1, %ymm5
	vpaddw	%ymm5, %ymm4, %ymm6
	vmovdqu	%ymm6, 96(%rdx)
	vmovdqu	%ymm5, 224(%rdx)
	vmovdqu	%ymm4, 352(%rdx)
	vpaddw	%ymm3, %ymm2, %ymm6
	vmovdqu	%ymm6, 480(%rdx)
	vmovdqu	%ymm3, 608(%rdx)
	vmovdqu	%ymm2, 736(%rdx)
	vpaddw	%ymm1, %ymm0, %ymm6
	vmovdqu	%ymm6, 864(%rdx)
	vmovdqu	%ymm1, 992(%rdx)
	vmovdqu	%ymm0, 1120(%rdx)
	movq	%rsi, %rcx
	movq	%rdx, %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$9:
	vmovdqu	%ymm0, (%rdx)
	vmovdqu	%ymm11, 32(%rdx)
	vmovdqu	%ymm1, 64(%rdx)
	vmovdqu	%ymm7, 96(%rdx)
	leaq	256(%rsi), %rcx
	leaq	128(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$8:
	vmovdqu	%ymm0, 128(%rdx)
	vmovdqu	%ymm11, 160(%rdx)
	vmovdqu	%ymm1, 192(%rdx)
	vmovdqu	%ymm7, 224(%rdx)
	leaq	512(%rsi), %rcx
	leaq	256(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$7:
	vmovdqu	%ymm0, 256(%rdx)
	vmovdqu	%ymm11, 288(%rdx)
	vmovdqu	%ymm1, 320(%rdx)
	vmovdqu	%ymm7, 352(%rdx)
	leaq	768(%rsi), %rcx
	leaq	384(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$6:
	vmovdqu	%ymm0, 384(%rdx)
	vmovdqu	%ymm11, 416(%rdx)
	vmovdqu	%ymm1, 448(%rdx)
	vmovdqu	%ymm7, 480(%rdx)
	leaq	1024(%rsi), %rcx
	leaq	512(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$5:
	vmovdqu	%ymm0, 512(%rdx)
	vmovdqu	%ymm11, 544(%rdx)
	vmovdqu	%ymm1, 576(%rdx)
	vmovdqu	%ymm7, 608(%rdx)
	leaq	1280(%rsi), %rcx
	leaq	640(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$4:
	vmovdqu	%ymm0, 640(%rdx)
	vmovdqu	%ymm11, 672(%rdx)
	vmovdqu	%ymm1, 704(%rdx)
	vmovdqu	%ymm7, 736(%rdx)
	leaq	1536(%rsi), %rcx
	leaq	768(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$3:
	vmovdqu	%ymm0, 768(%rdx)
	vmovdqu	%ymm11, 800(%rdx)
	vmovdqu	%ymm1, 832(%rdx)
	vmovdqu	%ymm7, 864(%rdx)
	leaq	1792(%rsi), %rcx
	leaq	896(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$2:
	vmovdqu	%ymm0, 896(%rdx)
	vmovdqu	%ymm11, 928(%rdx)
	vmovdqu	%ymm1, 960(%rdx)
	vmovdqu	%ymm7, 992(%rdx)
	leaq	2048(%rsi), %rcx
	leaq	1024(%rdx), %r8
	call	Ltile_product$1
Ltoeplitz16_add_product_256$1:
	vmovdqu	%ymm0, 1024(%rdx)
	vmovdqu	%ymm11, 1056(%rdx)
	vmovdqu	%ymm1, 1088(%rdx)
	vmovdqu	%ymm7, 1120(%rdx)
	vmovdqu	(%rdx), %ymm6
	vpaddw	128(%rdx), %ymm6, %ymm0
	vmovdqu	384(%rdx), %ymm6
	vpaddw	512(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	32(%rdx), %ymm6
	vpaddw	160(%rdx), %ymm6, %ymm0
	vmovdqu	416(%rdx), %ymm6
	vpaddw	544(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	32(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vmovdqu	64(%rdx), %ymm6
	vpaddw	192(%rdx), %ymm6, %ymm0
	vmovdqu	448(%rdx), %ymm6
	vpaddw	576(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	64(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	96(%rdx), %ymm6
	vpaddw	224(%rdx), %ymm6, %ymm0
	vmovdqu	480(%rdx), %ymm6
	vpaddw	608(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	96(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	(%rdx), %ymm6
	vpaddw	256(%rdx), %ymm6, %ymm0
	vmovdqu	384(%rdx), %ymm6
	vpaddw	640(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	128(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	32(%rdx), %ymm6
	vpaddw	288(%rdx), %ymm6, %ymm0
	vmovdqu	416(%rdx), %ymm6
	vpaddw	672(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	160(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	64(%rdx), %ymm6
	vpaddw	320(%rdx), %ymm6, %ymm0
	vmovdqu	448(%rdx), %ymm6
	vpaddw	704(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	192(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	96(%rdx), %ymm6
	vpaddw	352(%rdx), %ymm6, %ymm0
	vmovdqu	480(%rdx), %ymm6
	vpaddw	736(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	224(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	(%rdx), %ymm6
	vpaddw	128(%rdx), %ymm6, %ymm0
	vmovdqu	768(%rdx), %ymm6
	vpaddw	896(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	256(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	32(%rdx), %ymm6
	vpaddw	160(%rdx), %ymm6, %ymm0
	vmovdqu	800(%rdx), %ymm6
	vpaddw	928(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	288(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdi)
	vmovdqu	64(%rdx), %ymm6
	vpaddw	192(%rdx), %ymm6, %ymm0
	vmovdqu	832(%rdx), %ymm6
	vpaddw	960(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	320(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdi)
	vmovdqu	96(%rdx), %ymm6
	vpaddw	224(%rdx), %ymm6, %ymm0
	vmovdqu	864(%rdx), %ymm6
	vpaddw	992(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	352(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rdi)
	vmovdqu	(%rdx), %ymm6
	vpaddw	256(%rdx), %ymm6, %ymm0
	vmovdqu	768(%rdx), %ymm6
	vpaddw	1024(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	384(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 384(%rdi)
	vmovdqu	32(%rdx), %ymm6
	vpaddw	288(%rdx), %ymm6, %ymm0
	vmovdqu	800(%rdx), %ymm6
	vpaddw	1056(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	416(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 416(%rdi)
	vmovdqu	64(%rdx), %ymm6
	vpaddw	320(%rdx), %ymm6, %ymm0
	vmovdqu	832(%rdx), %ymm6
	vpaddw	1088(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	448(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 448(%rdi)
	vmovdqu	96(%rdx), %ymm6
	vpaddw	352(%rdx), %ymm6, %ymm0
	vmovdqu	864(%rdx), %ymm6
	vpaddw	1120(%rdx), %ymm6, %ymm1
	vpaddw	%ymm0, %ymm1, %ymm1
	vpaddw	480(%rdi), %ymm1, %ymm1
	vmovdqu	%ymm1, 480(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$8, %rsp
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.type	toeplitz16_add_product_64, %function
toeplitz16_add_product_64:
	movq	%rsp, %r10
	andq	$-8, %rsp
	movq	%rsi, %rcx
	movq	%rdx, %r8
	lfence
	movq	$0, %rax
	call	Ltile_product$1
Ltoeplitz16_add_product_64$1:
	vpaddw	(%rdi), %ymm0, %ymm6
	vmovdqu	%ymm6, (%rdi)
	vpaddw	32(%rdi), %ymm11, %ymm6
	vmovdqu	%ymm6, 32(%rdi)
	vpaddw	64(%rdi), %ymm1, %ymm6
	vmovdqu	%ymm6, 64(%rdi)
	vpaddw	96(%rdi), %ymm7, %ymm6
	vmovdqu	%ymm6, 96(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$8, %rsp
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
Ltile_product$1:
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vmovdqu	32(%rcx), %ymm0
	vmovdqu	64(%rcx), %ymm1
	vmovdqu	96(%rcx), %ymm2
	vmovdqu	128(%rcx), %ymm3
	vmovdqu	160(%rcx), %ymm4
	vmovdqu	192(%rcx), %ymm5
	vmovdqu	224(%rcx), %ymm8
	vpbroadcastw	(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm10, %ymm10
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm6
	vpmullw	%ymm9, %ymm8, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpbroadcastw	32(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm10, %ymm10
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpbroadcastw	64(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm10, %ymm10
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm6
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm8
	vpbroadcastw	96(%r8), %ymm9
	vpmullw	%ymm9, %ymm0, %ymm12
	vpaddw	%ymm12, %ymm10, %ymm0
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	30(%rcx), %ymm1
	vmovdqu	62(%rcx), %ymm2
	vmovdqu	94(%rcx), %ymm3
	vmovdqu	126(%rcx), %ymm4
	vmovdqu	158(%rcx), %ymm5
	vmovdqu	190(%rcx), %ymm6
	vmovdqu	222(%rcx), %ymm9
	vpbroadcastw	2(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	34(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	66(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	98(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	28(%rcx), %ymm1
	vmovdqu	60(%rcx), %ymm2
	vmovdqu	92(%rcx), %ymm3
	vmovdqu	124(%rcx), %ymm4
	vmovdqu	156(%rcx), %ymm5
	vmovdqu	188(%rcx), %ymm6
	vmovdqu	220(%rcx), %ymm9
	vpbroadcastw	4(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	36(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	68(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	100(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	26(%rcx), %ymm1
	vmovdqu	58(%rcx), %ymm2
	vmovdqu	90(%rcx), %ymm3
	vmovdqu	122(%rcx), %ymm4
	vmovdqu	154(%rcx), %ymm5
	vmovdqu	186(%rcx), %ymm6
	vmovdqu	218(%rcx), %ymm9
	vpbroadcastw	6(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	38(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	70(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	102(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	24(%rcx), %ymm1
	vmovdqu	56(%rcx), %ymm2
	vmovdqu	88(%rcx), %ymm3
	vmovdqu	120(%rcx), %ymm4
	vmovdqu	152(%rcx), %ymm5
	vmovdqu	184(%rcx), %ymm6
	vmovdqu	216(%rcx), %ymm9
	vpbroadcastw	8(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	40(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	72(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	104(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	22(%rcx), %ymm1
	vmovdqu	54(%rcx), %ymm2
	vmovdqu	86(%rcx), %ymm3
	vmovdqu	118(%rcx), %ymm4
	vmovdqu	150(%rcx), %ymm5
	vmovdqu	182(%rcx), %ymm6
	vmovdqu	214(%rcx), %ymm9
	vpbroadcastw	10(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	42(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	74(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	106(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	20(%rcx), %ymm1
	vmovdqu	52(%rcx), %ymm2
	vmovdqu	84(%rcx), %ymm3
	vmovdqu	116(%rcx), %ymm4
	vmovdqu	148(%rcx), %ymm5
	vmovdqu	180(%rcx), %ymm6
	vmovdqu	212(%rcx), %ymm9
	vpbroadcastw	12(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	44(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	76(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	108(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	18(%rcx), %ymm1
	vmovdqu	50(%rcx), %ymm2
	vmovdqu	82(%rcx), %ymm3
	vmovdqu	114(%rcx), %ymm4
	vmovdqu	146(%rcx), %ymm5
	vmovdqu	178(%rcx), %ymm6
	vmovdqu	210(%rcx), %ymm9
	vpbroadcastw	14(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	46(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	78(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	110(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	16(%rcx), %ymm1
	vmovdqu	48(%rcx), %ymm2
	vmovdqu	80(%rcx), %ymm3
	vmovdqu	112(%rcx), %ymm4
	vmovdqu	144(%rcx), %ymm5
	vmovdqu	176(%rcx), %ymm6
	vmovdqu	208(%rcx), %ymm9
	vpbroadcastw	16(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	48(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	80(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	112(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	14(%rcx), %ymm1
	vmovdqu	46(%rcx), %ymm2
	vmovdqu	78(%rcx), %ymm3
	vmovdqu	110(%rcx), %ymm4
	vmovdqu	142(%rcx), %ymm5
	vmovdqu	174(%rcx), %ymm6
	vmovdqu	206(%rcx), %ymm9
	vpbroadcastw	18(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	50(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	82(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	114(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	12(%rcx), %ymm1
	vmovdqu	44(%rcx), %ymm2
	vmovdqu	76(%rcx), %ymm3
	vmovdqu	108(%rcx), %ymm4
	vmovdqu	140(%rcx), %ymm5
	vmovdqu	172(%rcx), %ymm6
	vmovdqu	204(%rcx), %ymm9
	vpbroadcastw	20(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	52(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	84(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	116(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	10(%rcx), %ymm1
	vmovdqu	42(%rcx), %ymm2
	vmovdqu	74(%rcx), %ymm3
	vmovdqu	106(%rcx), %ymm4
	vmovdqu	138(%rcx), %ymm5
	vmovdqu	170(%rcx), %ymm6
	vmovdqu	202(%rcx), %ymm9
	vpbroadcastw	22(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	54(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	86(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	118(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	8(%rcx), %ymm1
	vmovdqu	40(%rcx), %ymm2
	vmovdqu	72(%rcx), %ymm3
	vmovdqu	104(%rcx), %ymm4
	vmovdqu	136(%rcx), %ymm5
	vmovdqu	168(%rcx), %ymm6
	vmovdqu	200(%rcx), %ymm9
	vpbroadcastw	24(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	56(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	88(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	120(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	6(%rcx), %ymm1
	vmovdqu	38(%rcx), %ymm2
	vmovdqu	70(%rcx), %ymm3
	vmovdqu	102(%rcx), %ymm4
	vmovdqu	134(%rcx), %ymm5
	vmovdqu	166(%rcx), %ymm6
	vmovdqu	198(%rcx), %ymm9
	vpbroadcastw	26(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	58(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	90(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	122(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	4(%rcx), %ymm1
	vmovdqu	36(%rcx), %ymm2
	vmovdqu	68(%rcx), %ymm3
	vmovdqu	100(%rcx), %ymm4
	vmovdqu	132(%rcx), %ymm5
	vmovdqu	164(%rcx), %ymm6
	vmovdqu	196(%rcx), %ymm9
	vpbroadcastw	28(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	60(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	92(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	124(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm7
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vmovdqu	2(%rcx), %ymm1
	vmovdqu	34(%rcx), %ymm2
	vmovdqu	66(%rcx), %ymm3
	vmovdqu	98(%rcx), %ymm4
	vmovdqu	130(%rcx), %ymm5
	vmovdqu	162(%rcx), %ymm6
	vmovdqu	194(%rcx), %ymm9
	vpbroadcastw	30(%r8), %ymm10
	vpmullw	%ymm10, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm10, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm10, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm10, %ymm9, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	62(%r8), %ymm9
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	vpmullw	%ymm9, %ymm6, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm8
	vpbroadcastw	94(%r8), %ymm9
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm6
	vpmullw	%ymm9, %ymm5, %ymm12
	vpaddw	%ymm12, %ymm8, %ymm7
	vpbroadcastw	126(%r8), %ymm9
	vpmullw	%ymm9, %ymm1, %ymm12
	vpaddw	%ymm12, %ymm0, %ymm0
	vpmullw	%ymm9, %ymm2, %ymm12
	vpaddw	%ymm12, %ymm11, %ymm11
	vpmullw	%ymm9, %ymm3, %ymm12
	vpaddw	%ymm12, %ymm6, %ymm1
	vpmullw	%ymm9, %ymm4, %ymm12
	vpaddw	%ymm12, %ymm7, %ymm7
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
